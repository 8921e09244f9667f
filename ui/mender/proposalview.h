// SPDX-License-Identifier: MIT
#pragma once

#include "model/review.h"

class QBoxLayout;
class QWidget;

namespace gavel {

class Workbench;

/// Each stop with the decision that it needs. Null if there are none.
[[nodiscard]] QBoxLayout *stopsView(const QList<Stop> &stops);
/// The proposal's checks and stops, and what approving it does or did.
[[nodiscard]] QBoxLayout *proposalView(Workbench &bench, const ProposalState &state);
/// One sentence on whether the proposal has touched the user's files.
[[nodiscard]] QString whereItStands(const ProposalState &state);

/// Always asks first, so that no single key or click approves.
void approveProposal(Workbench &bench, QWidget *parent, const Proposal &proposal);
void rejectProposal(Workbench &bench, QWidget *parent, const Proposal &proposal);

} // namespace gavel
