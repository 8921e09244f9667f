// SPDX-License-Identifier: MIT
#pragma once

#include "model/review.h"
#include "ui/diff/diffcard.h"
#include "ui/widgets/itemmodel.h"

/// The findings of the Mender page as a list, and as labels on a patch.
namespace gavel {

/// Null if the finding was not chosen for that proposal, or there is no proposal.
[[nodiscard]] const ProposedFix *fixFor(const ProposalState *shown, const FindingId &id);

/// The shown proposal's findings, then the other standing ones. Those that can be drafted have a tick box, which starts
/// ticked for all that the Mender would take by itself, or for those in a patch that waits.
[[nodiscard]] QList<ListItem> fixItems(const Review &review, const ProposalState *shown, bool hasModel);

/// Ties each hunk to its findings, and points out tests and files that no finding is about.
[[nodiscard]] DiffLabels patchLabels(const Review &review, const Proposal &proposal);

/// "BUG-001, E711"
[[nodiscard]] QString labelsOf(const Review &review, const QList<FindingId> &findings);

/// How many of its fixes are in its patch.
[[nodiscard]] int includedFixes(const Proposal &proposal);

} // namespace gavel
