// SPDX-License-Identifier: MIT
#include "rules/cycletally.h"

namespace gavel {

Past pastOf(const FindingState &state)
{
    switch (state.status) {
    case Status::Fixed: return Past::Fixed;
    case Status::Open:
    case Status::Challenged:
    case Status::Disputed:
    case Status::Upheld: return Past::InPlay;
    default: return Past::Settled;
    }
}

void tallyCycle(Review &review)
{
    CycleTally &tally = review.tally;
    for (FindingState &state : review.findings) {
        const bool fromThisCycle = state.finding.firstCycle == review.cycle;
        state.reopened = state.inPlay() && !fromThisCycle && state.finding.past != Past::InPlay;
        if (state.status == Status::Fixed)
            tally.fixed += state.finding.past == Past::Fixed ? 0 : 1;
        else if (state.reopened)
            ++tally.reopened;
        else if (state.inPlay())
            ++(fromThisCycle ? tally.added : tally.surviving);
    }
}

} // namespace gavel
