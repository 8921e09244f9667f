// SPDX-License-Identifier: MIT
#include "workflow/gatekeeper/validation.h"

#include "model/tr.h"
#include "rules/wording.h"
#include "workflow/context.h"
#include "workflow/gatekeeper/hearing.h"
#include "workflow/localising.h"
#include "workflow/runlock.h"
#include "workflow/workspace.h"

namespace gavel {
namespace {

using Stage = Result<QList<Assignment>> (*)(Hearing &, const Review &);

/// Answers that wait are weighed before any are asked for, so that both rounds can go out in one batch.
constexpr std::array<Stage, 4> stages{examination, comparison, weighing, answering};

Result<Consultation> consultationFor(Hearing &hearing, const QList<Assignment> &assignments)
{
    GAVEL_TRY(hearing.status());
    Consultation consultation{.snapshot = hearing.snapshot().id, .visibleTree = hearing.snapshot().headTree};
    for (const Assignment &assignment : assignments)
        consultation.inquiries += assignment.inquiries;
    for (const Inquiry &inquiry : std::as_const(consultation.inquiries))
        GAVEL_TRY(checkCapCanHold(hearing.request().gatekeeper.budget, inquiry.provider));
    return consultation;
}

QStringList notesOnWhatFollows(const Hearing &hearing, const Review &review)
{
    QStringList seats;
    for (const ReviewerState &reviewer : review.reviewers) {
        if (reviewer.report.voice && !reviewer.exclusion && hearing.covers(reviewer.report.reviewer))
            seats.append(reviewer.report.reviewer);
    }
    QStringList notes;
    if (!seats.isEmpty())
        notes.append(
            Tr::tr("If challenged, %1 will answer in further calls, each on the provider that wrote its report.")
                .arg(someOf(seats)));
    if (const auto &standIn = hearing.standIn())
        notes.append(Tr::tr("The stand-in answers for up to two rounds, in calls to %1. It did not write the reports, "
                            "and its answers are labelled so.")
                         .arg(destinationOf(*standIn)));
    if (const auto &gatekeeper = hearing.gatekeeper())
        notes.append(Tr::tr("The gatekeeper's model weighs the answers in further calls to %1.")
                         .arg(destinationOf(*gatekeeper)));
    return notes;
}

QString summaryOf(const Review &before, const Review &after)
{
    int examined = 0;
    for (const ReviewerState &reviewer : after.reviewers) {
        const ReviewerState *was = before.reviewer(reviewer.report.reviewer);
        examined += !reviewer.examiner.isEmpty() && (!was || was->examiner.isEmpty()) ? 1 : 0;
    }
    int raised = 0;
    QMap<ChallengeStatus, int> moved;
    for (const ChallengeState &state : after.challenges) {
        const ChallengeState *was = before.challenge(state.challenge.id);
        raised += was ? 0 : 1;
        if (!was || was->status != state.status)
            ++moved[state.status];
    }
    using enum ChallengeStatus;
    QStringList parts;
    if (examined > 0)
        parts << Tr::tr("%n report(s) examined", nullptr, examined);
    if (examined > 0 || raised > 0)
        parts << Tr::tr("%n new challenge(s)", nullptr, raised);
    const std::initializer_list<std::pair<ChallengeStatus, QString>> endings{
        {Settled, Tr::tr("%1 settled")},
        {Disputed, Tr::tr("%1 now disputed")},
        {NeedsPerson, Tr::tr("%1 left to you")},
        {Open, Tr::tr("%1 open for the reviewer")}};
    for (const auto &[status, text] : endings) {
        if (moved.contains(status))
            parts << text.arg(moved.value(status));
    }
    return parts.isEmpty() ? Tr::tr("No challenge has changed its status.") : parts.join(u" · "_s);
}

/// Gives whether the stage had anything to do.
Result<bool> carryOut(Stage stage, Hearing &hearing, Validation &run, const Job &job)
{
    Context &context = hearing.workspace().context();
    GAVEL_LET(run.review, context.review());
    if (run.review.snapshot.id != hearing.snapshot().id)
        return fail(Tr::tr("The review has moved on to other code."), Tr::tr("Validate it again."));
    GAVEL_LET(const QList<Assignment> assignments, stage(hearing, run.review));
    if (assignments.isEmpty())
        return false;
    GAVEL_LET(const Consultation consultation, consultationFor(hearing, assignments));
    GAVEL_LET(const QList<Counsel> counsels,
              consult(context, consultation, hearing.request().gatekeeper.budget.after(run.usage), job));
    for (const Counsel &counsel : counsels) {
        if (counsel.usage.tokens() > 0)
            run.usage += counsel.usage;
    }
    qsizetype next = 0;
    for (const Assignment &assignment : assignments) {
        GAVEL_TRY(context.transactOn(hearing.snapshot().id, [&]() -> Result<void> {
            GAVEL_LET(run.review, context.review());
            return assignment.record(counsels.mid(next, assignment.inquiries.size()), run);
        }));
        next += assignment.inquiries.size();
    }
    return true;
}

} // namespace

Result<Disclosure> planValidation(Workspace &workspace, const ValidationRequest &request)
{
    const InEnglish english;
    GAVEL_LET(const std::unique_ptr<Hearing> hearing, Hearing::open(workspace, request));
    GAVEL_LET(const Review review, workspace.review());
    QList<Assignment> assignments;
    for (const Stage stage : stages) {
        GAVEL_LET(const QList<Assignment> own, stage(*hearing, review));
        assignments += own;
    }
    GAVEL_LET(const Consultation consultation, consultationFor(*hearing, assignments));
    GAVEL_LET(Disclosure disclosure, disclose(workspace.context(), consultation));
    if (!consultation.inquiries.isEmpty()) {
        GAVEL_LET(disclosure.untracked, untrackedIn(workspace.context().repository(), review));
        disclosure.notes += notesOnWhatFollows(*hearing, review);
    }
    disclosure.notes += hearing->obstacles;
    return english.forCaller(std::move(disclosure));
}

Result<Validation> validate(Workspace &workspace, const ValidationRequest &request, const Job &job)
{
    const InEnglish english;
    const RunLock lock(u"%1/validation-%2.lock"_s.arg(workspace.location().storeDirectory,
                                                      shortHashOfParts({workspace.selectedName()})));
    if (lock.isHeldElsewhere())
        return fail(Tr::tr("This review is being validated already."), Tr::tr("Wait for that run, or cancel it."));
    GAVEL_LET(const std::unique_ptr<Hearing> hearing, Hearing::open(workspace, request));

    GAVEL_LET(const Review before, workspace.review());

    // It ends, because no finding is examined twice, and no round of a challenge is answered or weighed twice.
    Validation run;
    for (bool moved = true; moved;) {
        moved = false;
        for (const Stage stage : stages) {
            GAVEL_LET(const bool hadWork,
                      job.isCancelled() ? Result<bool>(false) : carryOut(stage, *hearing, run, job));
            moved |= hadWork;
        }
    }
    run.problems += hearing->obstacles;
    if (job.isCancelled() && run.problems.isEmpty())
        run.problems.append(Tr::tr("The run was cancelled."));
    run.problems.removeDuplicates();
    GAVEL_LET(run.review, workspace.review());
    if (!run.outcomes.isEmpty())
        run.summary = summaryOf(before, run.review);
    run.outcomes = english.forCaller(run.outcomes);
    run.problems = english.forCaller(run.problems);
    run.summary = english.forCaller(run.summary);
    return run;
}

} // namespace gavel
