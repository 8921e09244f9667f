// SPDX-License-Identifier: MIT
#pragma once

#include "rules/record.h"
#include "rules/reviewers.h"

namespace gavel {

/// Stores that take in reports without sight of each other give one finding different ids. This is the same in all
/// of them: a hash of the reviewer's claim, its file, its code if it has any, and its place among its twins.
[[nodiscard]] ContentHash kinOf(const Finding &finding);

/// The same for this claim about this code in any review, twins included. Null if it has no code.
[[nodiscard]] ContentHash likenessOf(const Finding &finding);

/// Numbers those findings of one report that make the same claim about the same code in the same file.
void markTwins(QList<Finding> &findings);

/// Where rulings go whose findings are not raised under the ids that they name.
struct Heirs {
    QSet<FindingId> orphans;             ///< those ids
    QHash<ContentHash, FindingId> byKin; ///< the one finding of that kin that is raised
};

[[nodiscard]] Heirs heirsOf(const Record &record, const QList<RecordedFinding> &findings);

} // namespace gavel
