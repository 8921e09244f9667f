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
#include "rules/verdict.h"

namespace gavel {
namespace {

Review outlineOf(const Record &record)
{
    const auto cycle = record.cycles().last();
    const auto configured = record.latest<act::Configured>();
    const auto closed = record.latest<act::Closed>();
    return {.name = cycle.entry->review,
            .cycle = static_cast<int>(record.cycles().size()),
            .snapshot = record.latest<act::CycleOpened>()->snapshot,
            .change = cycle->bulk.change,
            .settings = configured ? configured->settings : ReviewSettings(),
            .signedOff = static_cast<bool>(record.latestOnSnapshot<act::SignedOff>()),
            .closed = closed.isAfter(cycle) && closed.isAfter(configured)};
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

} // namespace

Review replay(const Record &record, QDate today, const Dismissals &elsewhere)
{
    Review review = outlineOf(record);
    review.reviewers = reviewersOf(record, review.settings.policy);
    review.mender = menderStateOf(record);
    const int unrunCommands = gatherCommands(review, record);

    const Exchanges exchanges(record);
    noteExaminers(review.reviewers, record);
    review.findings = findingStates(record, exchanges, review, today, elsewhere);
    for (qsizetype index = 0; index < review.findings.size(); ++index)
        review.findingIndex.insert(review.findings.at(index).finding.id, index);
    review.challenges = challengeStates(record, exchanges, review);
    settleStanding(review);
    tallyCycle(review);
    formClusters(review, record);
    offerFolders(review);
    review.disputes = disputesOf(review);
    review.panels = panelStates(record, review);
    const GapAnswers gapAnswers = gapAnswersOf(record, exchanges);
    buildMatrix(review, record, gapAnswers);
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
    return review;
}

} // namespace gavel
