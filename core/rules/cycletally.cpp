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
    for (qsizetype index = 0; index < review.findings.size(); ++index) {
        const FindingState &state = review.findings.at(index);
        const bool fromThisCycle = state.finding.firstCycle == review.cycle;
        const bool reopened = state.inPlay() && !fromThisCycle && state.finding.past != Past::InPlay;
        if (state.status == Status::Fixed)
            tally.fixed += state.finding.past == Past::Fixed ? 0 : 1;
        else if (reopened)
            ++tally.reopened;
        else if (state.inPlay())
            ++(fromThisCycle ? tally.added : tally.surviving);
        if (reopened != state.reopened)
            review.findings.edit(index).reopened = reopened;
    }
}

} // namespace gavel
