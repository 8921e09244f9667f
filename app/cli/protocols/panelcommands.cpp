// SPDX-License-Identifier: MIT
#include "../commands.h"
#include "../output/console.h"
#include "../output/json.h"
#include "../output/paneltext.h"
#include "../output/printing.h"
#include "gatekeepercommands.h"
#include "model/tr.h"
#include "panelrun.h"
#include "workflow/panels/personas.h"

#include <QFileInfo>

namespace gavel::cli {
namespace {

/// An id, unless it is spelled like a file.
QString personaOf(const PanelArguments &given)
{
    const bool isPath = isPersonaPath(given.persona);
    return isPath ? QFileInfo(given.persona).absoluteFilePath() : given.persona;
}

QList<PanelKind> kindsOf(const PanelArguments &given)
{
    return given.kinds.isEmpty() && !given.persona.isEmpty() ? QList{PanelKind::Persona} : given.kinds;
}

/// An option for a panel that is not among those named would be ignored unseen.
Result<void> checkOptionsFit(const PanelArguments &given)
{
    const QList<PanelKind> kinds = kindsOf(given);
    if (!given.lenses.isEmpty() && (kinds.size() != 1 || kinds.first() == PanelKind::Persona))
        return fail(Tr::tr("--lens needs one panel to choose from."),
                    Tr::tr("Name specialists, committee or council."));
    const std::initializer_list<std::tuple<bool, QString, PanelKind>> options{
        {given.size.has_value(), u"--size"_s, PanelKind::Committee},
        {!given.domain.isEmpty(), u"--domain"_s, PanelKind::Committee},
        {given.minConfidence.has_value(), u"--min-confidence"_s, PanelKind::Council},
        {!given.persona.isEmpty(), u"--persona"_s, PanelKind::Persona},
        {!given.phase.isEmpty(), u"--phase"_s, PanelKind::Persona}};
    for (const auto &[isGiven, name, kind] : options) {
        if (isGiven && !kinds.contains(kind))
            return fail(Tr::tr("%1 is an option of gavel panel %2.").arg(name, wireName(kind)));
    }
    return {};
}

/// The command line's options, over those of the policy or of the panel's last run.
Result<PanelOptions> optionsFor(Workspace &workspace, const Review &review, PanelKind kind, const PanelArguments &given)
{
    GAVEL_LET(const PanelChoices choices, panelChoices(workspace, kind));
    PanelOptions options = choices.options;
    if (kind == PanelKind::Persona && !given.persona.isEmpty())
        options.persona = personaOf(given);
    if (const PanelState *panel = review.panel(options.name()); panel && !panel->options.phase.isEmpty())
        options.phase = panel->options.phase;
    if (kind == PanelKind::Persona && !given.phase.isEmpty())
        options.phase = given.phase;
    if (kind == PanelKind::Council)
        options.minConfidence = given.minConfidence.value_or(options.minConfidence);
    if (kind == PanelKind::Committee && !given.domain.isEmpty())
        options.domain = given.domain;
    if (kind == PanelKind::Committee && (given.size || !given.lenses.isEmpty())) {
        options.size = given.size.value_or(0);
        options.lenses.clear();
    }
    // Naming the panel alone means all of its lenses, unless the policy has chosen some.
    const PanelState *panel = review.panel(options.name());
    if (!given.lenses.isEmpty() || (kind != PanelKind::Committee && panel && !panel->required))
        options.lenses = given.lenses;
    return options;
}

Result<QList<PanelRequest>> requestsOf(Workspace &workspace, const Invocation &call)
{
    GAVEL_LET(const Review review, workspace.review());
    QList<PanelRequest> requests;
    const QList<PanelKind> kinds = kindsOf(call.panel);
    for (const PanelKind kind : kinds) {
        GAVEL_LET(const PanelOptions options, optionsFor(workspace, review, kind, call.panel));
        requests.append(requestFor(options, call));
    }
    for (const PanelState &panel : review.panels) {
        if (kinds.isEmpty() && panel.due)
            requests.append(requestFor(panel.options, call));
    }
    if (requests.isEmpty())
        return fail(Tr::tr("No panel is due."), Tr::tr("Name one: %1.").arg(allWireNames<PanelKind>().join(u", "_s)));
    return requests;
}

Result<ExitStatus> printPlans(Workspace &workspace, const QList<PanelRequest> &requests, const Invocation &call)
{
    QJsonArray plans;
    QStringList lines;
    for (const PanelRequest &request : requests) {
        GAVEL_LET(const PanelPlan plan, planPanel(workspace, request));
        plans.append(planJson(plan, call.panel.showRequests));
        lines << planText(plan, call.panel.showRequests) << QString();
    }
    return print(call, {{u"plans"_s, plans}}, lines << Tr::tr("Nothing was sent."));
}

Result<ExitStatus> printLenses(Workspace &workspace, const Invocation &call)
{
    using enum PanelKind;
    QList<QStringList> rows;
    QJsonArray lenses;
    const QList<PanelKind> kinds = kindsOf(call.panel);
    for (const PanelKind kind : kinds.isEmpty() ? QList{Specialists, Committee, Council, Persona} : kinds) {
        GAVEL_LET(const PanelChoices choices, panelChoices(workspace, kind));
        for (const LensChoice &lens : choices.lenses) {
            GAVEL_LET(const QStringList notes, kind == Persona ? personaNotes(workspace, lens.id) : QStringList());
            const QString state = lens.suggested ? Tr::tr("Would sit") : lens.skipped;
            rows.append({wireName(kind), lens.id, lens.title, state});
            for (const QString &note : notes)
                rows.append({{}, {}, Tr::tr("Note: %1").arg(note)});
            lenses.append(QJsonObject{{u"panel"_s, wireName(kind)},
                                      {u"id"_s, lens.id},
                                      {u"role"_s, lens.seat},
                                      {u"title"_s, lens.title},
                                      {u"sits"_s, lens.suggested},
                                      {u"skipped"_s, orNull(lens.skipped)},
                                      {u"notes"_s, strings(notes)}});
        }
    }
    return print(call, {{u"lenses"_s, lenses}}, table(rows, 0));
}

Result<Review> actOnPersona(Workspace &workspace, const Invocation &call)
{
    const PanelArguments &given = call.panel;
    if (given.forcePass)
        return forcePass(workspace, call.reason);
    if (given.abort)
        return abortPersonaReview(workspace, call.reason);
    if (given.persona.isEmpty())
        return fail(Tr::tr("Notes belong to a persona."), Tr::tr("Name it with --persona."));
    return given.forgetNotes ? forgetPersonaNotes(workspace, personaOf(given))
                             : addPersonaNote(workspace, personaOf(given), given.note);
}

} // namespace

Result<ExitStatus> panelCommand(Workspace &workspace, const Invocation &call)
{
    const PanelArguments &given = call.panel;
    if (given.forcePass || given.abort || given.forgetNotes || !given.note.isNull()) {
        GAVEL_LET(const Review review, actOnPersona(workspace, call));
        return printLatestAct(workspace, review, call);
    }
    if (call.all)
        return printLenses(workspace, call);
    GAVEL_TRY(checkOptionsFit(given));
    GAVEL_LET(const QList<PanelRequest> requests, requestsOf(workspace, call));
    if (call.dryRun || given.showRequests)
        return printPlans(workspace, requests, call);
    GAVEL_TRY(runPanels(workspace, requests, call));
    GAVEL_LET(const Review review, validateUnasked(workspace, call));
    return printReview(workspace, review, call);
}

} // namespace gavel::cli
