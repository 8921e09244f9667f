// SPDX-License-Identifier: MIT
#pragma once

#include "workflow/history.h"

namespace gavel {

/// A cycle, or a proposal that was drafted in one.
struct Milestone {
    EntryId entry; ///< the one that opened the cycle, or the latest about the proposal
    int cycle = 0;
    int loop = 1;
    QDateTime when;
    QString title;                       ///< "Cycle 2", "Round 1"
    QStringList facts;                   ///< short, and the most telling first
    std::optional<CycleSummary> summary; ///< a cycle's, unless the ledger keeps none
    ProposalHash proposal;               ///< null for a cycle
    ProposalStatus status = ProposalStatus::Pending;
};

/// Oldest first. `items` are the review's history().
[[nodiscard]] QList<Milestone> timelineOf(const Review &review, const QList<HistoryItem> &items);

/// The standing clusters of a cycle, worst first, with none left out.
[[nodiscard]] QList<std::pair<Severity, int>> standingBySeverity(const CycleSummary &summary);

/// "3 standing: 1 critical, 2 major", or that it is not known.
[[nodiscard]] QString standingText(const std::optional<CycleSummary> &summary);

} // namespace gavel
