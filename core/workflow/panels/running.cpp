// SPDX-License-Identifier: MIT
#include "workflow/panels/panels.h"
#include "workflow/runlock.h"

#include "model/labels.h"
#include "model/tr.h"
#include "rules/committee.h"
#include "workflow/gatekeeper/crossvalidation.h"
#include "workflow/intake/reportintake.h"
#include "workflow/panels/dispatcher.h"
#include "workflow/panels/planning.h"

#include <algorithm>

namespace gavel {
namespace {

/// One run of a panel. Everything here happens on the caller's thread, which owns the store.
class Run {
public:
    Run(Context &context, Agenda agenda, const Budget &budget, const Job &job, SeatSink sink)
        : m_context(context), m_agenda(std::move(agenda)), m_job(job), m_sink(std::move(sink)),
          m_dispatcher(context.repository(), m_agenda.snapshot.headTree, budget, job), m_seats(m_agenda.work.size())
    {
    }

    Result<PanelRun> carryOut()
    {
        GAVEL_TRY(convene());
        GAVEL_TRY(advance());
        while (const std::optional<Dispatcher::News> news = m_dispatcher.next())
            GAVEL_TRY(take(*news));
        GAVEL_TRY(adjourn());
        GAVEL_LET(Review review, m_context.review());
        return PanelRun{m_dispatcher.ending(), m_dispatcher.spent(), std::move(review)};
    }

private:
    /// What this run knows of a seat beyond its work.
    struct Tracking {
        QHash<qsizetype, Usage> usage; ///< by question
        int underWay = 0;
        bool followedUp = false;
    };

    Result<void> convene()
    {
        for (const SeatWork &work : std::as_const(m_agenda.work)) {
            if (!work.reported && !work.questions.isEmpty())
                GAVEL_TRY(m_dispatcher.connect(work.provider).and_then([&] {
                    return m_dispatcher.connect(work.followUpProvider);
                }));
        }
        GAVEL_TRY(stopIfCancelled(m_job));
        GAVEL_TRY(record([&] { return m_context.append(m_agenda.convening); }));
        m_job.report(Tr::tr("Running the panel %1").arg(m_agenda.convening.options.name()));
        for (qsizetype seat = 0; seat < m_agenda.work.size(); ++seat) {
            dispatchFrom(seat, 0);
            tell(seat);
        }
        return {};
    }

    void dispatchFrom(qsizetype seat, qsizetype first)
    {
        const SeatWork &work = m_agenda.work.at(seat);
        for (qsizetype index = first; !work.reported && index < work.questions.size(); ++index) {
            if (!work.questions[index].isSettled())
                m_dispatcher.add({seat, index}, work.questions[index]);
        }
    }

    Result<void> take(const Dispatcher::News &news)
    {
        const auto [seat, index] = news.ticket;
        m_seats[seat].usage.insert(index, news.usage);
        m_seats[seat].underWay += news.stage == Dispatcher::Stage::Sent ? 1 : 0;
        if (news.stage != Dispatcher::Stage::Ended) {
            tell(seat);
            return {};
        }
        --m_seats[seat].underWay;
        SeatWork &work = m_agenda.work[seat];
        GAVEL_TRY(recordAnswer(m_context, work.questions[index], news.answer, m_agenda.snapshot.id, work.seat().name));
        tell(seat);
        return advance();
    }

    /// Follows up or records each seat whose questions are settled. The guard waits for the members' findings.
    Result<void> advance()
    {
        bool othersReported = true;
        for (qsizetype seat = 0; seat < m_agenda.work.size(); ++seat) {
            const SeatWork &work = m_agenda.work[seat];
            if (!work.reported && work.isSettled() && (othersReported || !work.seat().isGuard)) {
                GAVEL_TRY(followUp(seat));
                if (work.isSettled())
                    GAVEL_TRY(report(seat));
            }
            othersReported = othersReported && work.reported;
        }
        return {};
    }

    Result<void> followUp(qsizetype seat)
    {
        SeatWork &work = m_agenda.work[seat];
        if (!work.followUp || std::exchange(m_seats[seat].followedUp, true))
            return {};
        const qsizetype first = work.questions.size();
        if (!work.seat().isGuard) {
            work.askToConfirm();
        } else if (std::ranges::all_of(work.questions, &Question::isAnswered)) {
            GAVEL_LET(const Review review, m_context.review());
            QStringList members;
            for (const Seat &member : m_agenda.convening.seats.first(seat))
                members.append(member.name);
            QList<Finding> referred;
            for (const FindingState *state : missedByGuard(review, members, work.reply().claims))
                referred.append(state->finding);
            work.askAboutReferred(referred);
        }
        GAVEL_TRY(recallAnswers(m_context, work.questions));
        dispatchFrom(seat, first);
        return {};
    }

    /// Not with the caller's job: a cancelled run still records what it has.
    Result<void> report(qsizetype seat)
    {
        SeatWork &work = m_agenda.work[seat];
        GAVEL_TRY(record([&]() -> Result<void> {
            GAVEL_TRY(takeReports(m_context, {work.delivery()}, {}));
            if (const QStringList notes = work.reply().notes; !notes.isEmpty())
                GAVEL_TRY(m_context.append(act::PersonaNoted{work.seat().name.section(u'/', 1), notes}));
            return crossValidate(m_context, {});
        }));
        work.reported = true;
        tell(seat);
        return {};
    }

    /// After a cancelled or capped run, a seat with any answer or failure is recorded as far as it got.
    Result<void> adjourn()
    {
        m_isOver = true;
        for (qsizetype seat = 0; seat < m_agenda.work.size(); ++seat) {
            const SeatWork &work = m_agenda.work[seat];
            if (!work.reported && std::ranges::any_of(work.questions, &Question::isSettled))
                GAVEL_TRY(followUp(seat).and_then([&] { return report(seat); }));
            else if (!work.reported)
                tell(seat);
        }
        return record([&] {
            return m_context.append(act::PanelEnded{m_agenda.snapshot.id, m_agenda.convening.options.name(),
                                                    m_dispatcher.ending(), m_dispatcher.spent()});
        });
    }

    Result<void> record(const std::function<Result<void>()> &acts)
    {
        return m_context.transactOn(m_agenda.snapshot.id, acts);
    }

    void tell(qsizetype seat)
    {
        if (!m_sink)
            return;
        const SeatWork &work = m_agenda.work.at(seat);
        SeatProgress progress{
            .seat = work.seat().name,
            .calls = static_cast<int>(work.questions.size()),
            .callsDone = static_cast<int>(work.reported ? work.questions.size()
                                                        : std::ranges::count_if(work.questions, &Question::isSettled)),
            .callsUnderWay = m_seats[seat].underWay};
        for (const Usage &usage : std::as_const(m_seats[seat].usage))
            progress.usage += usage;
        if (work.reported || m_isOver)
            addResult(progress);
        const InUsersLanguage usersLanguage;
        progress.problem = localised(progress.problem);
        m_sink(progress);
    }

    void addResult(SeatProgress &progress)
    {
        const Review review = m_context.review().value_or(Review());
        const PanelState *panel = review.panel(m_agenda.convening.options.name());
        for (const SeatState &state : panel ? panel->seats : QList<SeatState>()) {
            if (state.seat.name != progress.seat)
                continue;
            progress.result = state.result;
            progress.findingCount = state.findingCount;
            if (state.result == SeatResult::Partial || state.result == SeatResult::Failed)
                progress.problem = state.note;
        }
    }

    Context &m_context;
    Agenda m_agenda;
    Job m_job;
    SeatSink m_sink;
    Dispatcher m_dispatcher;
    QList<Tracking> m_seats;
    bool m_isOver = false;
};

} // namespace

Result<PanelRun> runPanel(Workspace &workspace, const PanelRequest &request, const Job &job, const SeatSink &sink)
{
    const InEnglish english;
    const RunLock lock(u"%1/panel-%2.lock"_s.arg(workspace.location().storeDirectory,
                                                 shortHashOfParts({workspace.selectedName(), request.options.name()})));
    if (lock.isHeldElsewhere())
        return fail(Tr::tr("The panel %1 is already running on this review.").arg(request.options.name()),
                    Tr::tr("Wait for that run, or cancel it."));
    GAVEL_LET(Agenda agenda, agendaFor(workspace.context(), request));
    return Run(workspace.context(), std::move(agenda), request.budget, job, sink).carryOut();
}

} // namespace gavel
