// SPDX-License-Identifier: MIT
#pragma once

#include "model/review.h"

class QBoxLayout;

namespace gavel {

class Workbench;

/// Each stop with its findings, its evidence and the decision that it needs. Null if there are none.
[[nodiscard]] QBoxLayout *stopsView(const Review &review, const QList<Stop> &stops);

/// The proposal's checks, scope and stops, and what approving it does or did.
[[nodiscard]] QBoxLayout *proposalView(Workbench &bench, const ProposalState &state);

/// One sentence on whether the proposal has touched the user's files.
[[nodiscard]] QString whereItStands(const ProposalState &state);

} // namespace gavel
