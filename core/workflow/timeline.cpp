// SPDX-License-Identifier: MIT
#include "workflow/timeline.h"

#include "model/labels.h"
#include "model/ledger.h"
#include "model/midsentence.h"
#include "model/tr.h"

namespace gavel {
namespace {

Milestone milestoneOf(const CycleState &cycle, const QList<HistoryItem> &items)
{
    Milestone milestone{.cycle = cycle.number,
                        .loop = cycle.loop,
                        .when = cycle.opened,
                        .title = Tr::tr("Cycle %1").arg(cycle.number),
                        .facts = {standingText(cycle.summary)},
                        .summary = cycle.summary};
    for (const HistoryItem &item : items) {
        if (item.opensCycle && item.cycle == cycle.number)
            milestone.entry = item.id;
    }
    if (const auto &summary = cycle.summary) {
        if (cycle.number > 1)
            milestone.facts.append(label(summary->tally));
        if (summary->checksTotal > 0)
            milestone.facts.append(
                Tr::tr("%1 of %n check(s) passed", nullptr, summary->checksTotal).arg(summary->checksPassed));
        if (summary->shadow)
            milestone.facts.append(Tr::tr("in shadow mode"));
    }
    if (cycle.plan.depth == Depth::Verifier)
        milestone.facts.append(Tr::tr("a verifier's cycle"));
    milestone.facts.append(Tr::tr("on %1").arg(cycle.snapshot.brief()));
    return milestone;
}

QString titleOf(const ProposalState &state)
{
    if (state.proposal.kind == ProposalKind::Decision)
        return Tr::tr("Decision entry");
    return (state.status == ProposalStatus::Applied ? Tr::tr("Round %1") : Tr::tr("Draft for round %1"))
        .arg(state.round);
}

QStringList factsOf(const ProposalState &state)
{
    const Change &change = state.proposal.change;
    QStringList facts;
    QMap<Progress, int> counts;
    for (const FixOutcome &outcome : state.outcomes)
        ++counts[outcome.progress];
    for (auto count = counts.cbegin(); count != counts.cend(); ++count)
        facts.append(Tr::tr("%1: %2").arg(label(count.key()), QString::number(count.value())));
    facts.append(Tr::tr("%n file(s), +%1 −%2", nullptr, change.files.size()).arg(change.added()).arg(change.removed()));
    if (!state.branch.isEmpty())
        facts.append(Tr::tr("on the branch %1").arg(state.branch));
    facts.append(Tr::tr("proposal %1").arg(state.proposal.hash.brief()));
    return facts;
}

Milestone milestoneOf(const ProposalState &state, const QList<HistoryItem> &items)
{
    Milestone milestone{
        .title = titleOf(state), .facts = factsOf(state), .proposal = state.proposal.hash, .status = state.status};
    for (const HistoryItem &item : items) {
        if (item.proposal != milestone.proposal || item.is<act::CycleOpened>())
            continue;
        milestone.entry = item.id;
        milestone.cycle = item.cycle;
        milestone.when = item.signature.when;
    }
    return milestone;
}

} // namespace

QList<Milestone> timelineOf(const Review &review, const QList<HistoryItem> &items)
{
    QList<Milestone> drafts;
    for (const ProposalState &state : review.mender.proposals)
        drafts.append(milestoneOf(state, items));
    QList<Milestone> timeline;
    for (const CycleState &cycle : review.loop.cycles) {
        timeline.append(milestoneOf(cycle, items));
        for (const Milestone &draft : std::as_const(drafts)) {
            if (draft.cycle == cycle.number)
                timeline.emplace_back(draft).loop = cycle.loop;
        }
    }
    return timeline;
}

QList<std::pair<Severity, int>> standingBySeverity(const CycleSummary &summary)
{
    return {{Severity::Critical, summary.criticals},
            {Severity::Major, summary.majors},
            {Severity::Minor, summary.minors},
            {Severity::Info, summary.infos}};
}

QString standingText(const std::optional<CycleSummary> &summary)
{
    if (!summary)
        return Tr::tr("what stood is unknown");
    QStringList parts;
    for (const auto &[severity, count] : standingBySeverity(*summary)) {
        if (count > 0)
            parts.append(Tr::tr("%1 %2").arg(QString::number(count), midSentence(severity)));
    }
    return parts.isEmpty() ? Tr::tr("none standing")
                           : Tr::tr("%1 standing: %2").arg(QString::number(summary->standing()), parts.join(u", "_s));
}

} // namespace gavel
