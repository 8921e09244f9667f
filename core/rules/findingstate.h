// SPDX-License-Identifier: MIT
#pragma once

#include "model/review.h"
#include "rules/exchanges.h"
#include "rules/rulings.h"

namespace gavel {

/// What the reviewer's own label means here, after the policy's remapping. Empty for an unrated finding.
[[nodiscard]] std::optional<Severity> reportedSeverity(const Finding &finding, const Policy &policy);
/// An unrated finding counts as major.
[[nodiscard]] Severity severityOrDefault(std::optional<Severity> severity);

/// Its present severity, in half levels.
[[nodiscard]] int halfLevelOf(const FindingState &state);

/// Whether challenges other than existence apply: not to an analyser's or a person's, nor to one whose code has
/// changed.
[[nodiscard]] bool isOpenToArgument(const Finding &finding);

/// Each finding with its accepted amendments, severity, scope and rulings. Its status is what rulings, withdrawals
/// and suppressions make it, and Open if challenges are to decide.
[[nodiscard]] PagedList<FindingState> findingStates(const Record &record, const Exchanges &exchanges,
                                                    const Review &review, QDate today, const Dismissals &elsewhere);

/// Works that out again for some of the review's findings, whose rulings have changed.
void restate(Review &review, const QSet<FindingId> &findings, const Record &record, const Exchanges &exchanges,
             QDate today, const Dismissals &elsewhere);

} // namespace gavel
