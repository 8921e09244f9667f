// SPDX-License-Identifier: MIT
#pragma once

#include "model/ledger.h"
#include "model/result.h"
#include "workflow/gate/gate.h"

/// The gate's verdicts lie in the ledgers of all reviews, and in that of files. For the use cases in this folder.
namespace gavel {

class Context;

/// Selects another ledger for as long as it lives. The branch's default review does not move there.
class LedgerVisit {
public:
    LedgerVisit(Context &context, const QString &ledger);
    ~LedgerVisit();
    Q_DISABLE_COPY_MOVE(LedgerVisit)

private:
    Context &m_context;
    QString m_home;
    qint64 m_length;
};

/// Of every review and file. GateVerdict::inForce says only that it is the latest.
[[nodiscard]] Result<QList<GateVerdict>> allGateVerdicts(Context &context);

/// One of the selected ledger's, as it stands now.
[[nodiscard]] Result<GateVerdict> verdictHere(Context &context, const EntryId &verdict);

/// Puts the files' bytes into the store. Only within a transaction.
[[nodiscard]] Result<QList<SealedFile>> keepFiles(Context &context, const QList<GateFile> &files);

[[nodiscard]] QList<SealedFile> hashesOf(const QList<GateFile> &files);

} // namespace gavel
