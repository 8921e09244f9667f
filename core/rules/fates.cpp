// SPDX-License-Identifier: MIT
#include "rules/fates.h"

namespace gavel {

Fate fateOf(const FindingState &state)
{
    if (state.status == Status::Disputed)
        return Fate::Undecided;
    if (!state.rulings.isEmpty() && state.rulings.last().decision.kind != RulingKind::Dispute) {
        // "Fixed" also clears away a finding whose code has gone, so it does not take back a dismissal.
        const auto isJudgment = [](const Ruling &ruling) { return ruling.decision.kind != RulingKind::Fixed; };
        const auto last = std::find_if(state.rulings.crbegin(), state.rulings.crend(), isJudgment);
        const bool dismissed = last != state.rulings.crend() && last->decision.kind == RulingKind::Dismiss;
        return dismissed ? Fate::Dismissed : Fate::Upheld;
    }
    if (state.status == Status::Withdrawn)
        return Fate::Withdrawn;
    const bool codeChanged = state.finding.evidence.state == EvidenceState::Outdated;
    return state.status == Status::Fixed && codeChanged ? Fate::Fixed : Fate::Undecided;
}

} // namespace gavel
