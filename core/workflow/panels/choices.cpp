// SPDX-License-Identifier: MIT
#include "workflow/panels/panels.h"

#include "model/tr.h"
#include "rules/lensdomains.h"
#include "rules/seating.h"
#include "workflow/context.h"
#include "workflow/panels/lineup.h"

#include <algorithm>

namespace gavel {

namespace {

QList<LensChoice> personaChoices(const Subject &subject, const QString &usual)
{
    QList<LensChoice> choices;
    for (const QString &id : subject.catalogue().personaIds()) {
        const Result<Persona> persona = subject.catalogue().persona(id);
        choices.append({id, seatName(PanelKind::Persona, id), persona ? persona->title : id,
                        persona ? QString() : persona.error().text(), id == usual});
    }
    return choices;
}

} // namespace

Result<PanelChoices> panelChoices(Workspace &workspace, PanelKind kind)
{
    GAVEL_LET(const Review review, workspace.review());
    PanelChoices choices{.options = usualOptions(review, kind),
                         .unavailable = whyPanelCannotSit(kind, review.settings.change.kind).value_or(QString())};
    const Subject subject(workspace.context().repository(), review);
    if (kind == PanelKind::Persona) {
        choices.lenses = personaChoices(subject, choices.options.persona);
        return choices;
    }
    choices.suggestedDomain = guardDomainFor(subject.facts());
    PanelOptions trial = choices.options;
    trial.domain = u"any"_s;
    const QList<Appointment> sitting = lineUp(subject, trial).value_or(Lineup()).appointments;
    GAVEL_LET(const QList<Lens> catalogue, subject.catalogue().lenses(kind));
    for (const Lens &lens : catalogue) {
        const bool sits = std::ranges::any_of(sitting, [&](const Appointment &appointment) {
            return appointment.lens.id == lens.id && appointment.seat.skipped.isEmpty();
        });
        choices.lenses.append({lens.id, seatName(kind, lens.id), lens.title,
                               kind == PanelKind::Committee ? QString() : whySkipped(subject, lens), sits});
    }
    GAVEL_TRY(subject.status());
    return choices;
}

} // namespace gavel
