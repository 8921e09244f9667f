// SPDX-License-Identifier: MIT
#pragma once

#include "model/english.h"
#include "model/review.h"

namespace gavel {

struct Disclosure;
struct PanelPlan;

/// A Review is English, as the ledger is. These give copies to show, with Gavel's own sentences in the user's language,
/// and what reviewers, models and people wrote left alone. Never store or send such a copy.
[[nodiscard]] Review localised(Review review);
[[nodiscard]] ProposalState localised(ProposalState state);
[[nodiscard]] GateVerdict localised(GateVerdict verdict);
/// The texts to be sent stay as they are.
[[nodiscard]] Disclosure localised(Disclosure disclosure);
[[nodiscard]] PanelPlan localised(PanelPlan plan);

} // namespace gavel
