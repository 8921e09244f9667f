// SPDX-License-Identifier: MIT
#include "../commands.h"
#include "../subcommand.h"

namespace gavel::cli {
namespace {

std::string aboveZero(const std::string &number)
{
    return fromArgument(number).toDouble() > 0 ? std::string() : Tr::tr("Give a number above 0").toStdString();
}

void addProvidersAndCaps(Subcommand &command, Invocation &call)
{
    PanelArguments &panel = call.panel;
    command.list("--provider", panel.providers, Tr::tr("Use this provider for all seats, or for one role"))
        ->type_name("[ROLE=]NAME");
    command.number("--max-tokens", panel.maxTokens, Tr::tr("Stop the panels before they use more tokens"))
        ->check(aboveZero);
    command.number("--max-cost", panel.maxDollars, Tr::tr("Stop the panels before they cost more US dollars"))
        ->check(aboveZero);
    command.flag("--yes", call.yes, Tr::tr("Send without asking, on a terminal too"));
}

} // namespace

void addRunLimits(Subcommand &command, Invocation &call)
{
    command.flag("--no-panels", call.panel.skip, Tr::tr("Ask no model: run no panel, and let none examine or answer"));
    addProvidersAndCaps(command, call);
}

void addModelOptions(Subcommand &command, Invocation &call)
{
    command.text("--provider", call.model.provider, Tr::tr("Use this provider, and not the role's"))->type_name("NAME");
    command.number("--max-tokens", call.model.budget.tokens, Tr::tr("Stop before using more tokens"))->check(aboveZero);
    command.number("--max-cost", call.model.budget.dollars, Tr::tr("Stop before it costs more US dollars"))
        ->check(aboveZero);
    command.flag("--dry-run", call.dryRun, Tr::tr("Only print what would be sent"));
    command.flag("--yes", call.yes, Tr::tr("Send without asking, on a terminal too"));
}

void declarePanels(CLI::App &app, Invocation &call)
{
    PanelArguments &panel = call.panel;
    Subcommand command(app, call, "panel", Tr::tr("Have a panel of models review the current snapshot"), panelCommand);
    command.choices("kind", panel.kinds, Tr::tr("Which panels (default: those that are due)"));
    command.list("--lens", panel.lenses, Tr::tr("Seat this specialist, member or lens; repeat for more"))
        ->type_name("ID");
    command.number("--size", panel.size, Tr::tr("Committee: 3 or 5 members"));
    command.text("--domain", panel.domain, Tr::tr("Committee: what the safety guard is an expert in"));
    command.number("--min-confidence", panel.minConfidence,
                   Tr::tr("Council: suppress findings below this, from 1 to 10"));
    command.text("--persona", panel.persona, Tr::tr("Persona: its id, or the path of its file"));
    command.text("--phase", panel.phase, Tr::tr("Persona: the phase that iterations are counted in"));
    addProvidersAndCaps(command, call);
    command.flag("--no-validate", panel.skip,
                 Tr::tr("Stop at the reports: let no model examine them or answer challenges"));
    command.flag("--fresh", panel.fresh, Tr::tr("Ask again what has been answered on this snapshot"));
    CLI::Option *dryRun = command.flag("--dry-run", call.dryRun, Tr::tr("Only print what would be sent, and where"));
    CLI::Option *requests = command.flag("--show-requests", panel.showRequests,
                                         Tr::tr("Like --dry-run, with the full text of each request"));
    CLI::Option *list =
        command.flag("--list", call.all, Tr::tr("List the panel's lenses, or the personas and their notes"));
    CLI::Option *pass = command.flag("--force-pass", panel.forcePass, Tr::tr("Pass a BLOCKED document, with --reason"))
                            ->excludes(dryRun, requests, list);
    CLI::Option *abort = command.flag("--abort", panel.abort, Tr::tr("Give up on a BLOCKED document"))
                             ->excludes(dryRun, requests, list, pass);
    addReason(command, call);
    CLI::Option *note =
        command.text("--note", panel.note, Tr::tr("Tell later runs of --persona how to read an unclear rule"))
            ->excludes(dryRun, requests, list, pass, abort);
    command.flag("--forget-notes", panel.forgetNotes, Tr::tr("Forget the notes on --persona"))
        ->excludes(dryRun, requests, list, pass, abort, note);
}

} // namespace gavel::cli
