// SPDX-License-Identifier: MIT
#pragma once

#include "model/audit.h"

#include <QWidget>

namespace gavel {

class Label;
class Workbench;

/// Verifies the ledger's chain on a thread of its own, and says how that went.
class ChainStatus : public QWidget {
    Q_OBJECT

public:
    explicit ChainStatus(Workbench &bench);

    /// While one check runs, one more waits.
    void verify();
    /// Null while none is known.
    [[nodiscard]] EntryId brokenEntry() const { return m_broken; }

signals:
    void brokenEntryChanged();

private:
    void showAudit(const Result<LedgerAudit> &audit);

    Workbench &m_bench;
    Label *m_text;
    EntryId m_broken;
    bool m_running = false;
    bool m_again = false;
};

} // namespace gavel
