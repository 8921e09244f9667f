// SPDX-License-Identifier: MIT
#include "../commands.h"
#include "../subcommand.h"
#include "ledgercommands.h"
#include "workflow/pruning.h"

namespace gavel::cli {
namespace {

void declareChecks(CLI::App &app, Invocation &call)
{
    const auto arguments = std::make_shared<ChecksArguments>();
    Subcommand checks(app, call, "checks",
                      Tr::tr("List the review's checks, or those that Gavel finds, and take them up"),
                      with(arguments, checksCommand));
    CLI::Option *use =
        checks.list("--use", arguments->use, Tr::tr("Take up a check that was found, in place of earlier ones"))
            ->type_name("ID");
    CLI::Option *all = checks.flag("--all", call.all, Tr::tr("Take up all that can run here"))->excludes(use);
    checks.flag("--none", arguments->none, Tr::tr("Drop those that were taken up"))->excludes(use, all);
    addTrust(checks, call);
}

void declareUndo(CLI::App &app, Invocation &call)
{
    const auto round = std::make_shared<bool>(false);
    Subcommand undo(app, call, "undo", Tr::tr("Take back your latest decision, response, report or applied patch"),
                    [round](Workspace &workspace, const Invocation &given) {
                        return (*round ? undoRoundCommand : undoCommand)(workspace, given);
                    });
    CLI::Option *whole =
        undo.flag("--round", *round, Tr::tr("Take back the latest applied patch, whatever has been ruled since"));
    undo.flag("--dry-run", call.dryRun, Tr::tr("Only say what that would take back"))->needs(whole);
    Subcommand(app, call, "redo", Tr::tr("Bring back what your latest undo took back"), redoCommand);
}

void declareHistory(CLI::App &app, Invocation &call)
{
    const auto arguments = std::make_shared<HistoryArguments>();
    Subcommand history(app, call, "history", Tr::tr("Print or search the review's ledger, or its cycles and rounds"),
                       with(arguments, historyCommand));
    CLI::Option *words = history.list("words", arguments->words, Tr::tr("Only entries that have all these words"));
    CLI::Option *people = history.flag("--people", arguments->people, Tr::tr("Only what people decided"));
    history.number("--cycle", arguments->cycle, Tr::tr("Only this cycle"))->check(CLI::PositiveNumber)->type_name("N");
    history.flag("--timeline", arguments->timeline, Tr::tr("Cycles and rounds, with what stood in each cycle"))
        ->excludes(words, people);
}

void declarePrune(CLI::App &app, Invocation &call)
{
    constexpr int century = 36'500;
    const auto arguments = std::make_shared<PruneArguments>();
    Subcommand command(app, call, "prune", Tr::tr("Remove old reviews, with the refs that keep their commits"),
                       with(arguments, pruneCommand));
    command.withoutReview();
    command.list("names", arguments->names, Tr::tr("Remove these reviews instead, whatever their age"));
    command
        .value<int>("--older-than",
                    Tr::tr("Those that have been unused for this long (default: %1)").arg(defaultDaysKept),
                    [arguments](const int &days) { arguments->days = days; })
        ->transform([](const std::string &digits) { // the parser would read 010 as octal
            return digits.substr(std::min(digits.find_first_not_of('0'), digits.empty() ? 0 : digits.size() - 1));
        })
        ->check(CLI::Range(0, century))
        ->type_name("DAYS");
    command.flag("--dry-run", call.dryRun, Tr::tr("Only list them"));
    command.flag("--yes", call.yes, Tr::tr("Do not ask on a terminal"));
}

} // namespace

void declareLedger(CLI::App &app, Invocation &call)
{
    declareChecks(app, call);
    declareUndo(app, call);
    declareHistory(app, call);
    declarePrune(app, call);
    const auto expected = std::make_shared<QString>();
    CLI::App *ledger = app.add_subcommand("ledger", Tr::tr("Check the ledger").toStdString())->require_subcommand(1);
    Subcommand(*ledger, call, "verify", Tr::tr("Check the hash chain"), with(expected, verifyLedgerCommand))
        .text("--expect", *expected, Tr::tr("An entry that the ledger must still hold, as noted at an earlier check"))
        ->type_name("ID");
}

} // namespace gavel::cli
