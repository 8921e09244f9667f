// SPDX-License-Identifier: MIT
#include "workflow/panels/planning.h"

#include "model/tr.h"
#include "rules/council.h"
#include "rules/panels.h"
#include "rules/personas.h"
#include "rules/seating.h"
#include "workflow/panels/promptparts.h"
#include "workflow/providers/consultation.h"
#include "workflow/providers/providers.h"

#include <algorithm>

namespace gavel {
namespace {

/// The providers of one run: those named for it, and then the user's.
class Casting {
public:
    static Result<Casting> of(const PanelRequest &request, const Lineup &lineup)
    {
        Casting casting;
        GAVEL_LET(casting.m_usual, loadProviders());
        casting.m_chosen = {casting.m_usual.providers, request.providers};
        casting.m_panel = wireName(lineup.options.kind);
        QStringList roles{defaultRole.toString(), casting.m_panel};
        for (const Appointment &appointment : lineup.appointments)
            roles.append(appointment.role);
        if (lineup.options.kind == PanelKind::Council)
            roles.append(confirmingRole.toString());
        for (auto chosen = request.providers.begin(); chosen != request.providers.end(); ++chosen) {
            if (!casting.m_usual.find(chosen.value()))
                return fail(
                    Tr::tr("There is no provider called \"%1\".").arg(chosen.value()),
                    Tr::tr("Choose another for this run, or set it up in the settings or with gavel provider add."));
            if (!roles.contains(chosen.key()))
                return fail(Tr::tr("This panel has no role called \"%1\".").arg(chosen.key()),
                            Tr::tr("Its roles are: %1.").arg(roles.join(u", "_s)));
        }
        return casting;
    }

    /// The provider of the first of these roles that has one.
    [[nodiscard]] Result<ProviderSettings> playing(QStringList roles) const
    {
        roles.append(m_panel);
        for (const ProviderBook *book : {&m_chosen, &m_usual}) {
            if (const ProviderSettings *provider = book->playing(roles))
                return *provider;
        }
        return fail(Tr::tr("No provider is set up for %1.").arg(roles.first()),
                    Tr::tr("Add one in the settings, or with gavel provider add."));
    }

private:
    ProviderBook m_usual;
    ProviderBook m_chosen;
    QString m_panel;
};

bool hasReported(const Review &review, const Seat &seat)
{
    const ReviewerState *reviewer = review.reviewer(seat.name);
    return reviewer && reviewer->report.state == ReportState::Complete && reviewer->report.voice
           && reviewer->report.voice->brief == seat.brief;
}

/// Whoever kept a run on a local model must not have its remainder go to their usual provider.
QMap<QString, QString> providersChosenBefore(const Record &record, const QString &panel)
{
    QMap<QString, QString> providers;
    for (const auto &convened : record.all<act::PanelConvened>()) {
        if (convened->snapshot == record.snapshot() && convened->options.name() == panel)
            providers = convened->providers;
    }
    return providers;
}

/// The notes for this run. Those that the persona wrote in this very cycle are for later ones.
Result<QStringList> notesForRun(Context &context, const Record &record, const QString &persona)
{
    GAVEL_LET(QList<Entry> entries, context.store().personaNotes());
    entries.removeIf([&](const Entry &entry) {
        const auto *noted = std::get_if<act::PersonaNoted>(&entry.act);
        return noted && !noted->byPerson && entry.review == context.name()
               && replaysBefore(*record.cycles().last().entry, entry);
    });
    return notesInForce(entries, persona);
}

class Planner {
public:
    Planner(const Subject &subject, const Record &record, const PanelRequest &request, const Casting &casting)
        : m_subject(subject), m_record(record), m_request(request), m_casting(casting)
    {
    }

    Result<SeatWork> workFor(const Appointment &appointment, const PanelOptions &options, const QStringList &notes)
    {
        GAVEL_LET(const Briefing briefing, briefSeat(m_subject, appointment, options, notes));
        const int generation = freshRunsOf(m_record, appointment.seat.name) + (m_request.fresh ? 1 : 0);
        SeatWork work{.appointment = appointment,
                      .options = options,
                      .salt =
                          hashOfParts({m_record.snapshot().hex, appointment.seat.name, QString::number(generation)})};
        work.appointment.seat.brief = {
            hashOfParts({work.salt, plainText(briefing.request), QString::number(options.minConfidence)})};
        work.reported = hasReported(m_subject.review(), work.seat());
        if (appointment.persona) {
            const ChangedFile document = m_subject.review().change.files.value(0);
            work.documentPath = document.path;
            work.documentLines = m_subject.lines(document, Side::New);
            if (work.documentLines.join(QString()).trimmed().isEmpty())
                return work;
        }

        GAVEL_LET(work.provider, m_casting.playing({appointment.role}));
        GAVEL_LET(work.followUp, briefFollowUp(m_subject, appointment, options.kind, briefing.request));
        GAVEL_LET(work.followUpProvider,
                  m_casting.playing({work.followUp.value_or(briefing.request).caller, appointment.role}));
        qint64 room = std::numeric_limits<qint64>::max();
        for (const ProviderSettings *provider : {&work.provider, &work.followUpProvider}) {
            GAVEL_TRY(checkCapCanHold(m_request.budget, *provider));
            GAVEL_LET(const qint64 own, roomForMaterial(*provider, plainText(briefing.request) + briefing.background));
            room = std::min(room, own);
        }
        work.parts = partsFor(m_subject.pathsFor(appointment.lens), room);
        work.ask(briefing);
        return work;
    }

private:
    QList<Portion> partsFor(const QStringList &paths, qint64 room)
    {
        const std::pair key(room, paths);
        if (!m_parts.contains(key))
            m_parts.insert(key, partsOf(m_subject, paths, room));
        return m_parts.value(key);
    }

    const Subject &m_subject;
    const Record &m_record;
    const PanelRequest &m_request;
    const Casting &m_casting;
    QHash<std::pair<qint64, QStringList>, QList<Portion>> m_parts;
};

} // namespace

Result<Agenda> agendaFor(Context &context, PanelRequest request)
{
    GAVEL_LET(const Review review, context.review());
    GAVEL_TRY(checkMayConvene(request.options.kind, review));
    GAVEL_LET(const QList<Entry> entries, context.entries());
    const Record record(entries);
    const Subject subject(context.repository(), review);
    GAVEL_LET(const Lineup lineup, lineUp(subject, request.options));
    const bool keepsProviders = request.providers.isEmpty() && !request.fresh;
    if (keepsProviders)
        request.providers = providersChosenBefore(record, lineup.options.name());
    GAVEL_LET(const Casting casting, Casting::of(request, lineup));
    GAVEL_LET(const QStringList notes, notesForRun(context, record, lineup.options.name().section(u'/', 1)));

    Agenda agenda{.snapshot = review.snapshot,
                  .convening = {.snapshot = review.snapshot.id,
                                .options = lineup.options,
                                .fresh = request.fresh,
                                .providers = request.providers}};
    Planner planner(subject, record, request, casting);
    for (const Appointment &appointment : lineup.appointments) {
        if (!appointment.seat.skipped.isEmpty()) {
            agenda.convening.seats.append(appointment.seat);
            continue;
        }
        GAVEL_LET(SeatWork work, planner.workFor(appointment, lineup.options, notes));
        GAVEL_TRY(recallAnswers(context, work.questions));
        agenda.convening.seats.append(work.seat());
        agenda.work.append(std::move(work));
    }
    GAVEL_TRY(subject.status());

    // A member who has yet to answer may raise something that must be put to the guard.
    if (lineup.options.kind == PanelKind::Committee)
        agenda.work.last().reported = std::ranges::all_of(agenda.work, &SeatWork::reported);
    if (lineup.options.kind == PanelKind::Persona)
        agenda.convening.iteration = iterationFor(agenda.convening.seats.first(), lineup.options.phase, record, review);

    agenda.notes = lineup.notes;
    if (keepsProviders && !request.providers.isEmpty())
        agenda.notes.append(Tr::tr("This keeps the providers that were chosen for the panel's last run on this code."));
    return agenda;
}

} // namespace gavel
