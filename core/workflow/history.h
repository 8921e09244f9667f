// SPDX-License-Identifier: MIT
#pragma once

#include "model/arrival.h"
#include "model/audit.h"
#include "workflow/workspace.h"

namespace gavel {

/// One ledger entry in words.
struct HistoryItem {
    EntryId id;
    int cycle = 0;
    Signature signature;
    QString summary; ///< "Dismissed BUG-002"
    QString detail;  ///< the reason or response, if any
    QList<FindingId> findings;
    bool byPerson = false; ///< a decision, as opposed to what Gavel did about it
    bool undone = false;
    bool undoable = false;      ///< this is what undo() would take back
    bool restoresFiles = false; ///< undoing it takes a patch out again
    QString kind;               ///< the act's stored name
    ProposalHash proposal;      ///< the one that it concerns, if any
    bool opensCycle = false;
    QStringList labels;             ///< of its findings
    std::optional<Arrival> arrival; ///< empty if it was written here

    template <class Act>
    [[nodiscard]] bool is() const
    {
        return kind == QLatin1StringView(Act::kind);
    }
};

/// The selected review's entries, oldest first.
[[nodiscard]] Result<QList<HistoryItem>> history(Workspace &workspace);

/// The items that hold every word of the query: in their text, writer, channel, date or kind, as a finding's label, or
/// as the start of an id.
[[nodiscard]] QList<HistoryItem> searchHistory(QList<HistoryItem> items, const QString &query);

/// Checks every hash and chain in the store, on a connection of its own, for any thread. `expected` is the id, or its
/// start, of an entry that the ledger is known to have held. A broken ledger is no error here.
[[nodiscard]] Result<LedgerAudit> auditLedger(const RepositoryLocation &location, const QString &expected = {});

} // namespace gavel
