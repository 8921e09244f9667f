// SPDX-License-Identifier: MIT
#pragma once

#include "model/proposal.h"

namespace gavel {

/// One step of a draft: what it changed in the tree that the step before left, and for which findings.
struct DraftStep {
    Change change;
    QList<HunkTie> ties; ///< of that change
};

/// A step all of whose hunks are for these findings.
[[nodiscard]] DraftStep stepFor(const Change &change, const QList<FindingId> &findings);

/// A step of fixes that were applied together, each with the old lines that it says it edits.
[[nodiscard]] DraftStep stepOfFixes(const Change &change, const QList<std::pair<FindingId, Place>> &edits);

/// Follows each line through the steps, and so ties every hunk of the whole patch to the findings that it is for.
[[nodiscard]] QList<HunkTie> tiesOf(const Change &whole, const QList<DraftStep> &steps);

/// Makes one step's edits to a file whose other lines have changed since. `edit` leads from `base` to `edited`, and
/// `drift` from `base` to `current`; lines keep their ends. Edits may touch, but the result is empty if they overlap.
[[nodiscard]] std::optional<QStringList> transplant(const QStringList &edited, const QList<Hunk> &edit,
                                                    QStringList current, const QList<Hunk> &drift);

} // namespace gavel
