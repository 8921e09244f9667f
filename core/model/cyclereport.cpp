// SPDX-License-Identifier: MIT
#include "model/cyclereport.h"

#include "model/tr.h"

namespace gavel {
namespace {

QStringList planNotes(const CyclePlan &plan)
{
    QStringList notes;
    if (!plan.reasons.isEmpty())
        notes.append(Tr::tr("This cycle is a full review. %1").arg(plan.reasons.join(u' ')));
    if (!plan.resting.isEmpty())
        notes.append(Tr::tr("Only seats with a surviving finding sit again; the others' coverage carries over."));
    if (!plan.joining.isEmpty())
        notes.append(Tr::tr("These lenses apply now and did not before: %1.").arg(plan.joining.join(u", "_s)));
    return notes;
}

} // namespace

Mode modeOf(const Review &review)
{
    const CyclePlan plan = review.loop.cycles.value(review.loop.cycles.size() - 1).plan;
    if (review.settings.shadow)
        return Mode::Shadow;
    if (plan.depth == Depth::Verifier)
        return Mode::Verifier;
    return review.cycle > 1 || !plan.reasons.isEmpty() ? Mode::Full : Mode::Enabled;
}

QStringList cycleReport(const Review &review)
{
    const CycleSummary summary =
        review.loop.cycles.value(review.loop.cycles.size() - 1).summary.value_or(CycleSummary());
    const CycleTally &tally = review.tally;
    const int raised = tally.added + tally.reopened;
    return {u"REVIEW CYCLE %1 — mode: %2"_s.arg(QString::number(review.cycle), wireName(modeOf(review))),
            u"Verdict:   %1   Risk: %2"_s.arg(upperWireName(review.verdict.state), upperWireName(review.verdict.risk)),
            u"Findings:  %1 surviving (%2 fixed, %3 new since cycle %4)"_s.arg(tally.surviving + raised)
                .arg(tally.fixed)
                .arg(raised)
                .arg(review.cycle - 1),
            u"Gates:     %1/%2   %3"_s
                .arg(QString::number(summary.checksPassed), QString::number(summary.checksTotal),
                     summary.failedChecks.join(u", "_s))
                .trimmed(),
            u"Next:      %1"_s.arg(upperWireName(review.loop.next))};
}

QStringList cycleNotes(const Review &review)
{
    const LoopState &loop = review.loop;
    QStringList notes = planNotes(loop.cycles.value(loop.cycles.size() - 1).plan);
    if (review.settings.shadow) {
        notes.append(Tr::tr("A shadow cycle gates nothing, and does not count towards the loop's caps."));
    } else if (loop.stop) {
        notes.append(Tr::tr("The loop has stopped, so nothing runs by itself until a person takes over."));
    } else if (loop.counted > 1) {
        notes.append(Tr::tr("This loop has used %1 of its %2 cycles.").arg(loop.counted).arg(maxLoopCycles));
        if (loop.sinceLowest == maxStalledCycles - 1)
            notes.append(Tr::tr("It stops if the next one does not bring the standing findings to a new low."));
    }
    return notes;
}

} // namespace gavel
