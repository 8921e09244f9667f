// SPDX-License-Identifier: MIT
#include "ui/hub/guard.h"

#include "model/tr.h"
#include "ui/hub/hublink.h"
#include "ui/widgets/button.h"
#include "ui/widgets/labels.h"
#include "ui/widgets/layouts.h"
#include "ui/widgets/sheet.h"
#include "ui/workbench/workbench.h"
#include "workflow/hub/duties.h"

namespace gavel {
namespace {

using Forecast = std::function<std::optional<Error>(const HubStatus &, const Review &)>;

void guard(QWidget *source, const Forecast &forecast, const std::function<void()> &go)
{
    const QWidget *window = source;
    while (window->parentWidget())
        window = window->parentWidget();
    const auto *link = window->findChild<HubLink *>({}, Qt::FindDirectChildrenOnly);
    const std::optional<Error> refusal =
        link && link->isJoined() ? forecast(link->status(), link->bench().review()) : std::nullopt;
    if (!refusal)
        return go();

    auto *sheet = new Sheet(source->window(), Tr::tr("The hub would refuse this"), 480);
    sheet->setBody(
        column({paragraph(refusal->message, Face::Strong), paragraph(refusal->remedy),
                note(Tr::tr("If you go on, the hub takes it back at the next sync, unless your role has changed."))}));
    auto *cancel = new Button(Tr::tr("Cancel"), ButtonKind::Primary, [sheet] { sheet->reject(); });
    append(sheet->buttons(),
           {new Button(Tr::tr("Go on anyway"), ButtonKind::Plain, [sheet] { sheet->accept(); }), cancel});
    QObject::connect(sheet, &Sheet::accepted, source, go);
    sheet->open();
    cancel->setFocus();
}

} // namespace

void guardRuling(QWidget *source, const QList<FindingId> &findings, RulingKind kind, const std::function<void()> &go)
{
    guard(
        source,
        [&](const HubStatus &status, const Review &review) { return foreseeRefusal(status, review, findings, kind); },
        go);
}

void guardWaiver(QWidget *source, const ChallengeId &challenge, const std::function<void()> &go)
{
    guard(
        source,
        [&](const HubStatus &status, const Review &review) {
            return foreseeRefusalOfWaiver(status, review, challenge);
        },
        go);
}

void guardGateAnswer(QWidget *source, const EntryId &verdict, const std::function<void()> &go)
{
    guard(
        source,
        [&](const HubStatus &status, const Review &review) {
            return foreseeRefusalOfGateAnswer(status, review, verdict);
        },
        go);
}

void guardApproval(QWidget *source, const std::function<void()> &go)
{
    guard(source, foreseeRefusalOfApproval, go);
}

} // namespace gavel
