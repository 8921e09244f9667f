// SPDX-License-Identifier: MIT
#include "rules/cycletally.h"

#include "rules/standing.h"

namespace gavel {

Past pastOf(const FindingState &state)
{
    if (state.status == Status::Fixed)
        return Past::Fixed;
    return isSettled(state.status) ? Past::Settled : Past::InPlay;
}

Tallied talliedAs(const FindingState &state, int cycle)
{
    if (state.status == Status::Fixed)
        return state.finding.past == Past::Fixed ? Tallied::Nowhere : Tallied::Fixed;
    if (!state.inPlay())
        return Tallied::Nowhere;
    if (state.finding.firstCycle == cycle)
        return Tallied::Added;
    return state.finding.past == Past::InPlay ? Tallied::Surviving : Tallied::Reopened;
}

void tallyCycle(Review &review)
{
    for (qsizetype index = 0; index < review.findings.size(); ++index) {
        const FindingState &state = review.findings.at(index);
        const Tallied tallied = talliedAs(state, review.cycle);
        switch (tallied) {
        case Tallied::Added: ++review.tally.added; break;
        case Tallied::Surviving: ++review.tally.surviving; break;
        case Tallied::Reopened: ++review.tally.reopened; break;
        case Tallied::Fixed: ++review.tally.fixed; break;
        case Tallied::Nowhere: break;
        }
        if (const bool reopened = tallied == Tallied::Reopened; reopened != state.reopened)
            review.findings.edit(index).reopened = reopened;
    }
}

} // namespace gavel
