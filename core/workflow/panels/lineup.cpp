// SPDX-License-Identifier: MIT
#include "workflow/panels/lineup.h"

#include "model/tr.h"
#include "rules/committee.h"
#include "rules/council.h"
#include "rules/lensdomains.h"
#include "rules/lenses.h"
#include "rules/panels.h"
#include "rules/seating.h"

#include <algorithm>

namespace gavel {
namespace {

QStringList idsOf(const QList<Lens> &lenses)
{
    QStringList ids;
    for (const Lens &lens : lenses)
        ids.append(lens.id);
    return ids;
}

/// A specialist does not take the name of a report that was imported under it, which it would replace.
Appointment appoint(const Review &review, PanelKind kind, const Lens &lens)
{
    const QString role = seatName(kind, lens.id);
    const QString qualified = wireName(kind) + u'/' + lens.id;
    const ReviewerState *namesake = review.reviewer(role);
    const bool isTaken = namesake && (!namesake->report.live || namesake->report.analyser);
    return {.seat = {.name = isTaken || review.reviewer(qualified) ? qualified : role, .title = lens.title},
            .role = role,
            .lens = lens};
}

/// Only its own seat's silence marks a finding as fixed, so a seat that has some standing is called again.
bool hasOpenFindings(const Review &review, const QString &seat)
{
    return !standingFindingsOf(review, seat, Severity::Minor).isEmpty();
}

bool isSeated(const Review &review, PanelKind kind, const QString &seat)
{
    const PanelState *panel = review.panel(wireName(kind));
    return panel && panel->current && std::ranges::any_of(panel->seats, [&](const SeatState &state) {
               return state.seat.name == seat && state.seat.skipped.isEmpty();
           });
}

Lineup lineUpLenses(const Subject &subject, const PanelOptions &options, const QList<Lens> &catalogue)
{
    Lineup lineup{options};
    bool leavesOneOut = false;
    for (const Lens &lens : catalogue) {
        Appointment &appointment = lineup.appointments.emplace_back(appoint(subject.review(), options.kind, lens));
        Seat &seat = appointment.seat;
        seat.skipped = whySkipped(subject, lens);
        const bool isNamed = options.lenses.isEmpty() ? isSeated(subject.review(), options.kind, seat.name)
                                                            || hasOpenFindings(subject.review(), seat.name)
                                                      : options.lenses.contains(lens.id);
        if (isNamed && !subject.pathsFor(lens).isEmpty()) {
            seat.skipped.clear();
        } else if (!options.lenses.isEmpty() && seat.skipped.isEmpty()) {
            seat.skipped = Tr::tr("It was not chosen.");
            leavesOneOut = true;
        }
    }
    if (!leavesOneOut)
        lineup.options.lenses.clear();
    return lineup;
}

Result<Lineup> lineUpCommittee(const Subject &subject, const PanelOptions &options, QList<Lens> catalogue)
{
    Lineup lineup{options};
    PanelOptions &chosen = lineup.options;
    const auto named = static_cast<int>(chosen.lenses.size());
    if (chosen.size == 0 && named >= smallCommittee) {
        chosen.size = named == smallCommittee ? smallCommittee : largeCommittee;
    } else if (chosen.size == 0) {
        const CommitteeSize size = committeeSizeFor(subject.facts());
        chosen.size = size.members;
        lineup.notes.append(size.reason);
    }
    if (!isCommitteeSize(chosen.size) || named > chosen.size)
        return fail(Tr::tr("A committee has three or five members, each with one lens."),
                    Tr::tr("Choose one of those sizes, and no more lenses than that."));
    if (chosen.domain.trimmed().isEmpty())
        chosen.domain = guardDomainFor(subject.facts());
    if (chosen.domain.isEmpty())
        return fail(Tr::tr("It is unclear what the safety guard should be an expert in."),
                    Tr::tr("Name a domain, such as \"payments\" or \"data privacy\"."));

    const auto others =
        std::ranges::stable_partition(catalogue, [&](const Lens &lens) { return options.lenses.contains(lens.id); });
    QList<Lens> ranked = pickMembers({others.begin(), others.end()}, subject.facts(), static_cast<int>(others.size()));
    std::ranges::stable_partition(ranked, [&](const Lens &lens) {
        return hasOpenFindings(subject.review(), seatName(PanelKind::Committee, lens.id));
    });
    const QList<Lens> members = catalogue.first(named) + ranked.mid(0, chosen.size - named);
    if (members.size() < chosen.size)
        return fail(Tr::tr("The committee has only %n lens(es) to choose from.", nullptr, members.size()),
                    Tr::tr("Choose a smaller committee, or switch fewer lenses off."));
    chosen.lenses = idsOf(members);
    const Lens guard{.id = guardSeat.toString().section(u'/', 1),
                     .title = Tr::tr("Safety guard: %1").arg(chosen.domain),
                     .prefix = u"GUARD"_s};
    for (Lens lens : members + QList{guard}) {
        // Every voice votes on the whole change, even on one that is all generated.
        lens.sees.clear();
        lens.seesGenerated |= subject.pathsFor(lens).isEmpty();
        lineup.appointments.append(appoint(subject.review(), PanelKind::Committee, lens));
    }
    lineup.appointments.last().seat.isGuard = true;
    if (subject.pathsFor(lineup.appointments.last().lens).isEmpty())
        return fail(Tr::tr("The change has no text for a committee to read."),
                    Tr::tr("Look at it yourself, and waive the panel if the policy asks for it."));
    return lineup;
}

Result<Lineup> lineUpPersona(const Subject &subject, const PanelOptions &options)
{
    if (options.persona.isEmpty())
        return fail(Tr::tr("No persona is chosen."),
                    Tr::tr("Choose one of: %1.").arg(subject.catalogue().personaIds().join(u", "_s)));
    GAVEL_LET(const Persona persona, subject.catalogue().persona(options.persona));
    if (subject.review().change.files.value(0).content == FileContent::Binary)
        return fail(Tr::tr("The document is not text."), Tr::tr("Save it as Markdown or plain text."));
    const Seat seat{.name = options.name(), .title = persona.title};
    return Lineup{options, {{.seat = seat, .role = seat.name, .lens = {.prefix = u"AR"_s}, .persona = persona}}};
}

} // namespace

QString whySkipped(const Subject &subject, const Lens &lens)
{
    if (const auto reason = skipReason(lens, subject.facts()))
        return *reason;
    return subject.pathsFor(lens).isEmpty() ? Tr::tr("The change has no text file that it reads.") : QString();
}

PanelOptions usualOptions(const Review &review, PanelKind kind)
{
    const PanelState *usual = nullptr;
    for (const PanelState &panel : review.panels) {
        if (panel.options.kind == kind && (!usual || !usual->due))
            usual = &panel;
    }
    return usual ? usual->options : PanelOptions{.kind = kind};
}

Result<Lineup> lineUp(const Subject &subject, const PanelOptions &options)
{
    if (const auto reason = whyPanelCannotSit(options.kind, subject.review().settings.change.kind))
        return fail(*reason, Tr::tr("Choose another panel."));
    if (options.minConfidence < 1 || options.minConfidence > highestConfidence)
        return fail(Tr::tr("min-confidence is a number from 1 to 10."));
    if (options.kind == PanelKind::Persona)
        return lineUpPersona(subject, options);

    GAVEL_LET(const QList<Lens> catalogue, subject.catalogue().lenses(options.kind));
    PanelOptions checked = options;
    checked.lenses.removeDuplicates();
    for (const QString &id : std::as_const(checked.lenses)) {
        if (!idsOf(catalogue).contains(id))
            return fail(Tr::tr("The panel %1 has no lens called \"%2\".").arg(options.name(), id),
                        Tr::tr("Choose from: %1.").arg(idsOf(catalogue).join(u", "_s)));
    }
    if (options.kind == PanelKind::Committee)
        return lineUpCommittee(subject, checked, catalogue);
    return lineUpLenses(subject, checked, catalogue);
}

Result<Lineup> seatCalled(const Subject &subject, const QString &reviewer)
{
    const Review &review = subject.review();
    if (const PanelState *panel = review.panel(reviewer); panel && panel->options.kind == PanelKind::Persona)
        return lineUpPersona(subject, panel->options);
    if (reviewer == guardSeat)
        return Lineup{usualOptions(review, PanelKind::Committee),
                      {{.seat = {.name = reviewer, .isGuard = true}, .role = reviewer}}};
    for (const PanelKind kind : {PanelKind::Specialists, PanelKind::Committee, PanelKind::Council}) {
        GAVEL_LET(const QList<Lens> lenses, subject.catalogue().lenses(kind));
        for (const Lens &lens : lenses) {
            const QString role = seatName(kind, lens.id);
            if (reviewer == role || reviewer == QString(wireName(kind) + u'/' + lens.id))
                return Lineup{usualOptions(review, kind),
                              {{.seat = {.name = reviewer, .title = lens.title}, .role = role, .lens = lens}}};
        }
    }
    return Lineup();
}

} // namespace gavel
