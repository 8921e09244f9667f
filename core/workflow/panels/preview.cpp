// SPDX-License-Identifier: MIT
#include "workflow/panels/panels.h"

#include "git/commits.h"
#include "model/tr.h"
#include "rules/wording.h"
#include "workflow/intake/cycles.h"
#include "workflow/localising.h"
#include "workflow/panels/planning.h"
#include "workflow/providers/consultation.h"

#include <algorithm>

namespace gavel {
namespace {

QStringList notesOn(const QList<SeatWork> &works, const Review &review)
{
    QSet<QString> shown;
    QStringList readers;
    QStringList followUps;
    for (const SeatWork &work : works) {
        for (const Portion &part : work.parts) {
            for (const Place &span : part.spans)
                shown.insert(span.path);
        }
        if (!work.parts.isEmpty() && readsFiles(work.provider))
            readers.append(work.provider.name);
        if (work.followUp)
            followUps.append(destinationOf(work.followUpProvider));
    }
    QStringList unshown;
    for (const ChangedFile &file : review.change.files) {
        if (!shown.contains(file.path) && !shown.isEmpty())
            unshown.append(file.path);
    }
    readers.removeDuplicates();
    followUps.removeDuplicates();

    QStringList notes;
    if (!unshown.isEmpty())
        notes.append(Tr::tr("No seat is shown these files, which are binary, generated or outside its field: %1.")
                         .arg(someOf(unshown)));
    if (!readers.isEmpty() && review.settings.change.kind != ChangeKind::Document)
        notes.append(
            Tr::tr("%1 may also read other files of the snapshot, which adds to the estimate.").arg(someOf(readers)));
    if (!followUps.isEmpty()) {
        notes.append(
            (works.last().seat().isGuard
                 ? Tr::tr(
                       "A security or data finding that the guard missed is then put to it in a further call, to %1.")
                 : Tr::tr("A lens that finds something serious gets a further call, to %1, which tries to refute it."))
                .arg(someOf(followUps)));
    }
    return notes;
}

/// What goes out beside the changed files.
QStringList notesOnContext(Context &context, const Review &review, const Agenda &agenda)
{
    QStringList extras;
    for (const SeatWork &work : agenda.work)
        extras += work.extras;
    extras.removeDuplicates();
    QStringList notes;
    if (!extras.isEmpty())
        notes.append(Tr::tr("Sent with the files: %1.").arg(extras.join(u", "_s)));
    if (const auto now = snapshotWithoutReports(context, review.settings.change, {});
        now && now->id != review.snapshot.id)
        notes.prepend(Tr::tr("The code has changed since this snapshot was taken. To have the panel see it as it is "
                             "now, review the change again first."));
    return notes;
}

/// The gatekeeper's work, which nobody is asked about again.
Result<QString> noteOnWhatFollows()
{
    GAVEL_LET(const std::optional<ProviderSettings> gatekeeper, providerIfSetUp(Duty::Gatekeeper, {}));
    if (!gatekeeper)
        return Tr::tr("A seat that is challenged then answers in further calls, for two rounds at most.");
    return Tr::tr("The gatekeeper's model then examines the review's reports, with the code, in calls to %1. A seat "
                  "that is challenged answers in further calls, for two rounds at most.")
        .arg(destinationOf(*gatekeeper));
}

PlannedSeat plannedSeat(const SeatWork &work)
{
    PlannedSeat seat{.seat = work.seat()};
    for (const Question &question : work.questions) {
        seat.provider = work.provider.name;
        seat.model = work.provider.model;
        seat.destination = destinationOf(work.provider);
        const bool answered = work.reported || question.isAnswered();
        seat.calls.append(
            {work.parts[question.part].paths(), plainText(question.request), question.estimate.input, answered});
        if (!answered)
            seat.estimate += question.estimate;
    }
    return seat;
}

} // namespace

int PanelPlan::callsToSend() const
{
    qsizetype count = 0;
    for (const PlannedSeat &seat : seats)
        count += std::ranges::count(seat.calls, false, &PlannedCall::answered);
    return static_cast<int>(count);
}

Result<PanelPlan> planPanel(Workspace &workspace, const PanelRequest &request)
{
    const InEnglish english;
    Context &context = workspace.context();
    GAVEL_LET(const Agenda agenda, agendaFor(context, request));
    GAVEL_LET(const Review review, context.review());
    PanelPlan plan{.options = agenda.convening.options,
                   .notes = notesOnContext(context, review, agenda) + agenda.notes + notesOn(agenda.work, review),
                   .iteration = agenda.convening.iteration};
    GAVEL_LET(plan.untracked, untrackedIn(context.repository(), review));
    auto work = agenda.work.begin();
    for (const Seat &seat : agenda.convening.seats) {
        plan.seats.append(seat.skipped.isEmpty() ? plannedSeat(*work++) : PlannedSeat{.seat = seat});
        plan.estimate += plan.seats.last().estimate;
    }
    GAVEL_LET(const QString following, noteOnWhatFollows());
    plan.notes.append(following);
    if (request.budget.isPassedBy(plan.estimate))
        plan.notes.append(
            Tr::tr("The estimate is over the cap, so the run will probably stop early. It can be resumed."));
    return english.forCaller(std::move(plan));
}

} // namespace gavel
