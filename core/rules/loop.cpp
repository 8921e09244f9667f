// SPDX-License-Identifier: MIT
#include "rules/loop.h"

#include "model/tr.h"

namespace gavel {
namespace {

/// Counts one loop's cycles towards its caps, oldest first.
class Caps {
public:
    /// A cycle that was taken back is spent all the same, but says nothing about progress.
    void spend() { ++m_counted; }

    void take(const CycleSummary &cycle)
    {
        if (cycle.verdict == VerdictState::Approve && !cycle.shadow) {
            m_counted = m_sinceLowest = 0;
            m_lowest = std::numeric_limits<int>::max();
            m_stop.reset();
            return;
        }
        if (cycle.shadow)
            return;
        ++m_counted;
        const bool isMeasured =
            !cycle.unconfirmed && (cycle.verdict == VerdictState::RequestChanges || cycle.standing() > 0);
        if (isMeasured) {
            m_sinceLowest = cycle.standing() < m_lowest ? 1 : m_sinceLowest + 1;
            m_lowest = std::min(m_lowest, cycle.standing());
        }
        if (m_stop || cycle.verdict != VerdictState::RequestChanges)
            return;
        if (isMeasured && m_sinceLowest >= maxStalledCycles)
            m_stop = LoopStop::Stalled;
        else if (m_counted >= maxLoopCycles)
            m_stop = LoopStop::Capped;
    }

    [[nodiscard]] int counted() const { return m_counted; }
    [[nodiscard]] int sinceLowest() const { return m_sinceLowest; }
    [[nodiscard]] std::optional<LoopStop> stop() const { return m_stop; }

private:
    int m_counted = 0;
    int m_lowest = std::numeric_limits<int>::max();
    int m_sinceLowest = 0;
    std::optional<LoopStop> m_stop;
};

/// The entries with which the second and later loops began, in order.
QList<const Entry *> loopStarts(const Record &record)
{
    QList<const Entry *> starts;
    for (const auto &tookOver : record.all<act::TookOver>())
        starts.append(tookOver.entry);
    for (const auto &planned : record.all<act::CyclePlanned>()) {
        const auto &cycles = record.cycles();
        const auto opened =
            std::find_if(cycles.crbegin(), cycles.crend(), [&](const auto &cycle) { return planned.isAfter(cycle); });
        if (planned->plan.startsLoop && opened != cycles.crend() && !starts.contains(opened->entry))
            starts.append(opened->entry);
    }
    std::ranges::sort(starts);
    return starts;
}

QList<CycleState> cyclesOf(const Record &record, const Review &review)
{
    const QList<const Entry *> starts = loopStarts(record);
    QList<CycleState> cycles;
    for (const auto &opened : record.cycles()) {
        if (!cycles.isEmpty())
            cycles.last().summary = opened->previous;
        const auto begun = std::ranges::count_if(starts, [&](const Entry *start) { return start <= opened.entry; });
        cycles.append({.number = static_cast<int>(cycles.size()) + 1,
                       .loop = static_cast<int>(begun) + 1,
                       .snapshot = opened->snapshot,
                       .opened = opened.entry->signature.when,
                       .proposal = opened->proposal,
                       .plan = planOf(record, opened->snapshot.id)});
    }
    cycles.last().snapshot = review.snapshot;
    return cycles;
}

/// Counts the cycles that were opened and then undone between two entries. A null `until` is the end.
void spendUndone(Caps &caps, const Record &record, const Entry *from, const Entry *until)
{
    for (const Entry &entry : record.entries()) {
        const auto *opened = std::get_if<act::CycleOpened>(&entry.act);
        if (opened && opened->previous && !opened->previous->shadow && &entry > from && (!until || &entry < until)
            && record.isUndone(entry))
            caps.spend();
    }
}

/// Whether the current cycle has given a verdict outside shadow mode, which no later shadow run takes back.
bool hasGated(const Record &record)
{
    bool isShadow = false;
    for (const Entry &entry : record.entries()) {
        if (const auto *configured = std::get_if<act::Configured>(&entry.act))
            isShadow = configured->settings.shadow;
        else if (std::holds_alternative<act::CrossValidated>(entry.act) && !isShadow
                 && &entry > record.cycles().last().entry)
            return true;
    }
    return false;
}

Reason reasonFor(LoopStop stop)
{
    const QString remedy = Tr::tr("Nothing more runs by itself. Settle what stands, or take over to start a new loop.");
    if (stop == LoopStop::Stalled)
        return {Rule::LoopStalled,
                Tr::tr("The loop has stopped: the number of standing findings did not fall for %1 cycles in a row.")
                    .arg(maxStalledCycles),
                remedy};
    return {Rule::LoopCapped, Tr::tr("The loop has stopped: it has had its %1 cycles.").arg(maxLoopCycles), remedy};
}

LoopNext nextOf(const Review &review)
{
    if (review.verdict.state == VerdictState::Approve)
        return LoopNext::CommitReady;
    if (review.verdict.state == VerdictState::NeedsHuman)
        return LoopNext::Escalated;
    const bool awaitsReviewers = std::ranges::any_of(review.findings, &FindingState::awaitsConfirmation)
                                 || std::ranges::any_of(review.panels, &PanelState::due);
    return review.cycle > 1 && awaitsReviewers ? LoopNext::ReReviewing : LoopNext::Fixing;
}

} // namespace

CyclePlan planOf(const Record &record, const SnapshotId &snapshot)
{
    CyclePlan plan;
    for (const auto &planned : record.all<act::CyclePlanned>()) {
        if (planned->snapshot == snapshot)
            plan = planned->plan;
    }
    return plan;
}

const Entry *loopStartOf(const Record &record)
{
    const QList<const Entry *> starts = loopStarts(record);
    return starts.isEmpty() ? nullptr : starts.last();
}

bool isOpenedByDecision(const CycleState &cycle, const Review &review)
{
    return std::ranges::any_of(review.mender.proposals, [&](const ProposalState &state) {
        return state.proposal.hash == cycle.proposal && state.proposal.kind == ProposalKind::Decision;
    });
}

void judgeLoop(Review &review, const Record &record)
{
    LoopState &loop = review.loop;
    loop.cycles = cyclesOf(record, review);
    loop.cycles.last().summary = summaryOf(review);
    loop.cycles.last().summary->shadow &= !hasGated(record);

    const Entry *start = loopStartOf(record);
    Caps caps;
    for (qsizetype index = 0; index < loop.cycles.size(); ++index) {
        const Entry *opened = record.cycles()[index].entry;
        const bool isCurrent = index + 1 == loop.cycles.size();
        loop.halted = caps.stop().has_value();
        spendUndone(caps, record, start ? std::max(opened, start) : opened,
                    isCurrent ? nullptr : record.cycles()[index + 1].entry);
        const CycleState &cycle = loop.cycles.at(index);
        if (cycle.summary && (!start || opened >= start) && !isOpenedByDecision(cycle, review))
            caps.take(*cycle.summary);
    }
    loop.counted = caps.counted();
    loop.sinceLowest = caps.sinceLowest();
    loop.stop = caps.stop();
    loop.halted = loop.halted && loop.stop;

    if (loop.stop && review.verdict.state == VerdictState::RequestChanges && !review.settings.shadow) {
        review.verdict.state = VerdictState::NeedsHuman;
        review.verdict.risk = Risk::High;
        review.verdict.reasons.prepend(reasonFor(*loop.stop));
    }
    loop.next = nextOf(review);
    if (const auto handed = record.latestOnSnapshot<act::HandedBack>(); handed.isAfter(record.cycles().last()))
        loop.handedBack = handed->route;
}

CycleSummary summaryOf(const Review &review)
{
    const auto isCap = [](const Reason &reason) {
        return reason.rule == Rule::LoopStalled || reason.rule == Rule::LoopCapped;
    };
    CycleSummary summary{.readiness = review.readiness.state,
                         .verdict = std::ranges::any_of(review.verdict.reasons, isCap) ? VerdictState::RequestChanges
                                                                                       : review.verdict.state,
                         .risk = review.verdict.risk,
                         .shadow = review.settings.shadow,
                         .unconfirmed = std::ranges::any_of(review.findings, &FindingState::awaitsConfirmation),
                         .criticals = review.standingClusters(Severity::Critical),
                         .majors = review.standingClusters(Severity::Major),
                         .minors = review.standingClusters(Severity::Minor),
                         .infos = review.standingClusters(Severity::Info),
                         .tally = review.tally,
                         .checksTotal = static_cast<int>(review.checks.size())};
    for (const CheckResult &check : review.checks) {
        summary.checksPassed += check.outcome == CheckOutcome::Pass ? 1 : 0;
        if (check.outcome == CheckOutcome::Fail)
            summary.failedChecks.append(check.id);
    }
    for (const ProposalState &state : review.mender.proposals) {
        if (!review.loop.cycles.isEmpty() && state.proposal.hash == review.loop.cycles.last().proposal)
            summary.fixes = state.outcomes;
    }
    return summary;
}

} // namespace gavel
