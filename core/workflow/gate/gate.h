// SPDX-License-Identifier: MIT
#pragma once

#include "model/gate.h"
#include "model/job.h"
#include "model/result.h"
#include "workflow/providers/duties.h"

/// The flow gate: may the work move on?
namespace gavel {

class Workspace;

struct GateRequest {
    QString file; ///< empty for the selected review
    ModelChoice model;
};

struct GateOutcome {
    GateVerdict verdict;   ///< its `decision` is the answer
    bool repeated = false; ///< nothing has changed since the gate gave it, so nothing was recorded
    QString notaryProblem; ///< why the Notary's model, if one is set up, gave no opinion
};

struct GateFile {
    QString name;
    QByteArray bytes;
};

/// What askGate() would send to the gate's model and, after a proceed, to the Notary's.
[[nodiscard]] Result<Disclosure> planGate(Workspace &workspace, const GateRequest &request);

/// A model that gives no usable verdict in time is no error: the gate escalates.
[[nodiscard]] Result<GateOutcome> askGate(Workspace &workspace, const GateRequest &request = {}, const Job &job = {});

/// A person's answer to an escalation, or to the Notary's disagreement. It needs a reason, and replaces an earlier one.
[[nodiscard]] Result<GateVerdict> answerGate(Workspace &workspace, const EntryId &verdict, GateDecision decision,
                                             const QString &reason);

/// On the selected review, if it exists, and on the repository's files.
[[nodiscard]] Result<GateState> gateState(Workspace &workspace);

/// By a prefix of its entry's id, among all reviews and files.
[[nodiscard]] Result<GateVerdict> findGateVerdict(Workspace &workspace, const QString &prefix);

/// The five files that the verdict was given on.
[[nodiscard]] Result<QList<GateFile>> stagedFiles(Workspace &workspace, const GateVerdict &verdict);

/// Into a folder that is new or empty.
[[nodiscard]] Result<void> writeGateFiles(const QList<GateFile> &files, const QString &folder);

/// Over all reviews and files.
[[nodiscard]] Result<GateAgreement> gateAgreement(Workspace &workspace);

/// Whether the folder is in a repository, or in a plain folder for which Gavel already keeps a ledger.
[[nodiscard]] bool hasLedger(const QString &folder);

} // namespace gavel
