// SPDX-License-Identifier: MIT
#include "rules/replay.h"

#include "model/tr.h"
#include "rules/challengestate.h"
#include "rules/checks.h"
#include "rules/clusters.h"
#include "rules/cycletally.h"
#include "rules/disputes.h"
#include "rules/findingstate.h"
#include "rules/gatestate.h"
#include "rules/loop.h"
#include "rules/matrix.h"
#include "rules/mending.h"
#include "rules/mendrounds.h"
#include "rules/nextstep.h"
#include "rules/panels.h"
#include "rules/readiness.h"
#include "rules/reviewers.h"
#include "rules/standing.h"
#include "rules/verdict.h"

namespace gavel {
namespace {

Review outlineOf(const Record &record)
{
    const auto cycle = record.cycles().last();
    const auto configured = record.latest<act::Configured>();
    const auto closed = record.latest<act::Closed>();
    const auto linked = record.latest<act::Linked>();
    return {.name = cycle.entry->review,
            .cycle = static_cast<int>(record.cycles().size()),
            .snapshot = record.latest<act::CycleOpened>()->snapshot,
            .change = cycle->bulk.change,
            .settings = configured ? configured->settings : ReviewSettings(),
            .signedOff = static_cast<bool>(record.latestOnSnapshot<act::SignedOff>()),
            .closed = closed.isAfter(cycle) && closed.isAfter(configured),
            .pullRequest = linked ? linked->pullRequest : PullRequestLink()};
}

/// Fills in the checks, and counts the commands that nobody has tried on this snapshot.
int gatherCommands(Review &review, const Record &record)
{
    int unrun = 0;
    for (const CheckPolicy &check : std::as_const(review.settings.policy.checks)) {
        const std::optional<CheckResult> result = recordedResult(record, check);
        review.checks.append(result.value_or(
            notRun(check, Tr::tr("It has not been run on this snapshot; commands run only once trusted."))));
        unrun += result ? 0 : 1;
    }
    for (const ReviewerPolicy &entry : std::as_const(review.settings.policy.reviewers)) {
        const ReviewerState *reviewer = entry.command ? review.reviewer(entry.name) : nullptr;
        unrun += reviewer && isPresent(*reviewer) && reviewer->report.state == ReportState::NotRun ? 1 : 0;
    }
    return unrun;
}

/// Starts a review with all that its findings depend on.
Review begin(const Record &record)
{
    Review review = outlineOf(record);
    review.reviewers = reviewersOf(record, review.settings.policy);
    review.mender = menderStateOf(record);
    noteExaminers(review.reviewers, record);
    return review;
}

/// Gives what settleStanding() gives.
QList<qsizetype> challenge(Review &review, const Record &record, const Exchanges &exchanges)
{
    review.challenges = challengeStates(record, exchanges, review);
    for (qsizetype index = 0; index < review.challenges.size(); ++index) {
        if (const FindingId &finding = review.challenges.at(index).challenge.finding; !finding.isNull())
            review.challengeIndex[finding].append(index);
    }
    QList<qsizetype> changed = settleStanding(review);
    tallyCycle(review);
    return changed;
}

/// All that follows from the findings, their clusters and the matrix.
void conclude(Review &review, const Record &record, const Exchanges &exchanges, const GapAnswers &gapAnswers)
{
    const int unrunCommands = gatherCommands(review, record);
    offerFolders(review);
    review.disputes = disputesOf(review);
    review.panels = panelStates(record, review);
    review.challenges += gapChallenges(review, gapAnswers, exchanges);
    review.acceptance = acceptanceOf(exchanges, review);
    review.comments = commentsOf(record);
    settleRounds(review, record);
    judgeReadiness(review);
    review.verdict = verdictOf(review);
    judgeLoop(review, record);
    review.mender.stops = reviewStops(review);
    review.gate = gateStateOf(record, review);
    review.next = nextStepOf(review, unrunCommands);
}

} // namespace

Review replayOutline(const Record &record)
{
    return begin(record);
}

Review replay(const Record &record, QDate today, const Dismissals &elsewhere)
{
    const Exchanges exchanges(record);
    const GapAnswers gapAnswers = gapAnswersOf(record, exchanges);
    Review review = begin(record);
    review.findings = findingStates(record, exchanges, review, today, elsewhere);
    review.findingIndex.reserve(review.findings.size());
    for (qsizetype index = 0; index < review.findings.size(); ++index)
        review.findingIndex.insert(review.findings.at(index).finding.id, index);
    challenge(review, record, exchanges);
    // Neither reads what the other writes.
    sideBySide(
        review.findings.size(), [&] { formClusters(review, record); },
        [&] { buildMatrix(review, record, gapAnswers); });
    conclude(review, record, exchanges, gapAnswers);
    return review;
}

std::optional<QList<FindingId>> findingsRuledBy(const Entry &entry, const QList<Entry> &entries)
{
    QList<FindingId> findings;
    if (const auto *ruled = std::get_if<act::Ruled>(&entry.act)) {
        std::ranges::transform(ruled->findings, std::back_inserter(findings), &FindingRef::id);
    } else if (const auto *undone = std::get_if<act::Undone>(&entry.act)) {
        for (const EntryId &id : undone->entries) {
            const auto target = std::ranges::find(entries, id, &Entry::id);
            const auto more = target == entries.end() ? std::nullopt : findingsRuledBy(*target, entries);
            if (!more)
                return std::nullopt;
            findings += *more;
        }
    } else if (!std::holds_alternative<act::Commented>(entry.act)) {
        return std::nullopt;
    }
    return findings;
}

Review replayRulings(const Review &earlier, const QSet<FindingId> &ruled, const Record &record, QDate today,
                     const Dismissals &elsewhere)
{
    const Exchanges exchanges(record);
    const GapAnswers gapAnswers = gapAnswersOf(record, exchanges);
    Review review = begin(record);
    review.findings = earlier.findings;
    review.findingIndex = earlier.findingIndex;
    review.clusters = earlier.clusters;
    review.clusterIndex = earlier.clusterIndex;
    review.matrix = earlier.matrix;

    restate(review, ruled, record, exchanges, today, elsewhere);
    QList<const FindingState *> changed;
    for (const qsizetype index : challenge(review, record, exchanges))
        changed.append(&review.findings.at(index));
    for (const FindingId &id : ruled) {
        if (const FindingState *state = review.finding(id))
            changed.append(state);
    }
    reformClusters(review, changed, record);
    rebuildMatrix(review, changed, record, gapAnswers);
    conclude(review, record, exchanges, gapAnswers);
    return review;
}

} // namespace gavel
