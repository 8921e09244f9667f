// SPDX-License-Identifier: MIT
#include "commands.h"
#include "help.h"
#include "mcp/mcpcommand.h"
#include "output/console.h"
#include "subcommand.h"
#include "team/hubcommands.h"
#include "usage/completion.h"
#include "usage/manualpage.h"

#include <ranges>
#include <sstream>

namespace gavel::cli {
namespace {

/// For a command that opens the repository itself.
void addPlace(Subcommand &command, Invocation &call)
{
    command.text("--repo", call.repository, Tr::tr("The repository (default: here)"))->type_name("DIR");
    command
        .text("--review", call.review,
              Tr::tr("The review (default: the last used on this branch, else the branch's name)"))
        ->type_name("NAME");
}

void addReviewerFacts(Subcommand &command, Invocation &call)
{
    command.list("--root", call.roots, Tr::tr("Say which folder a reviewer's paths start from; it is remembered"))
        ->type_name("NAME=DIR");
    command.list("--covers", call.covers, Tr::tr("Say which files a reviewer looks at"))->type_name("NAME=GLOB");
}

void declareIntake(CLI::App &app, Invocation &call)
{
    Subcommand review(app, call, "review", Tr::tr("Snapshot a change, take in reports, run the policy's commands"),
                      reviewCommand);
    CLI::Option *range = review.text("range", call.operand,
                                     Tr::tr("A..B or one commit (default: the work tree against the default branch)"));
    CLI::Option *staged = review.flag("--staged", call.staged, Tr::tr("Review what is staged"))->excludes(range);
    CLI::Option *all = review.flag("--all", call.all, Tr::tr("Review the whole codebase"))->excludes(range, staged);
    CLI::Option *patch = review.text("--patch", call.patch, Tr::tr("Review a patch file"))
                             ->type_name("FILE")
                             ->excludes(range, staged, all);
    CLI::Option *document =
        review.text("--document", call.document, Tr::tr("Review one file, which needs no repository"))
            ->type_name("FILE")
            ->excludes(range, staged, all, patch);
    addPullRequestOptions(review, call)->excludes(range, staged, all, patch, document);
    review.list("--report", call.reports, Tr::tr("A report, a folder of reports, or - for standard input"))
        ->type_name("[NAME=]FILE");
    addReviewerFacts(review, call);
    review
        .list("--analyser", call.analysers,
              Tr::tr("Run a ready-made analyser, now and in later cycles; none clears them"))
        ->type_name("NAME");
    review.choice<Scope>("--scope", Tr::tr("Which findings count"), [&call](Scope scope) { call.scope = scope; });
    review.choices("--mode", call.modes,
                   Tr::tr("shadow gates nothing, enabled gates; verifier or full sets how deep a later cycle goes. "
                          "Give one of each pair"));
    review.text("--policy", call.policyFile, Tr::tr("Use this policy and not the target's"))->type_name("FILE");
    addTrust(review, call);
    addRunLimits(review, call);

    Subcommand add(app, call, "add", Tr::tr("Take reports into the current cycle, without a new snapshot"), addCommand);
    add.list("report", call.reports, Tr::tr("A report, a folder of reports, or - for standard input"))
        ->type_name("[NAME=]FILE");
    addReviewerFacts(add, call);
    add.flag("--dry-run", call.dryRun, Tr::tr("Only list what would be taken in"));

    Subcommand run(app, call, "run", Tr::tr("Run the policy's analysers and checks on the current snapshot again"),
                   runCommand);
    addTrust(run, call);
    addRunLimits(run, call);
}

void declareViews(CLI::App &app, Invocation &call)
{
    Subcommand(app, call, "original", Tr::tr("Print a report as it came in"), originalCommand)
        .text("id", call.operand, Tr::tr("A reviewer, or a finding to start at"))
        ->required();
}

void declareDecisions(CLI::App &app, Invocation &call)
{
    Subcommand rule(app, call, "rule", Tr::tr("Record a ruling on findings or clusters"), ruleCommand);
    rule.choice<RulingKind>("ruling", Tr::tr("The decision"), [&call](RulingKind kind) { call.ruling = kind; })
        ->required();
    rule.list("id", call.operands, Tr::tr("Findings or clusters"))->required();
    addReason(rule, call);
    rule.choice<Severity>("--severity", Tr::tr("The new severity, for regrade"),
                          [&call](Severity severity) { call.severity = severity; });
    rule.text("--until", call.until, Tr::tr("The last day, for defer and accept-risk"))->type_name("YYYY-MM-DD");

    Subcommand waive(app, call, "waive", Tr::tr("Close a challenge, exclude a report, or explain gaps"), waiveCommand);
    waive.list("subject", call.operands, Tr::tr("A challenge or its finding, a reviewer, or one or more globs"))
        ->required();
    addReason(waive, call)->required();

    Subcommand close(app, call, "close", Tr::tr("Close the review"), closeCommand);
    addReason(close, call);
}

void declareCorrections(CLI::App &app, Invocation &call)
{
    const QString placeHelp = Tr::tr("PATH, PATH:LINE or PATH:FIRST-LAST, from the root");
    Subcommand raise(app, call, "raise", Tr::tr("Add a finding of your own"), raiseCommand);
    raise.text("place", call.place, placeHelp)->required();
    raise.text("title", call.title, Tr::tr("What is wrong, in a line"))->required();
    raise
        .choice<Severity>("--severity", Tr::tr("How bad it is"),
                          [&call](Severity severity) { call.severity = severity; })
        ->required();
    raise.text("--body", call.body, Tr::tr("More about it"));

    Subcommand place(app, call, "place", Tr::tr("Correct a finding's place"), placeCommand);
    place.text("id", call.operand, Tr::tr("The finding"))->required();
    place.text("place", call.place, placeHelp)->required();

    Subcommand(app, call, "split", Tr::tr("Take findings out of their clusters"), splitCommand)
        .list("id", call.operands, Tr::tr("The findings"))
        ->required();
    Subcommand(app, call, "join", Tr::tr("Put findings into one cluster"), joinCommand)
        .list("id", call.operands, Tr::tr("Findings or clusters"))
        ->required();
}

void declareHousekeeping(CLI::App &app, Invocation &call)
{
    Subcommand(app, call, "list", Tr::tr("List the repository's reviews, and what waits for you"), listCommand);
    Subcommand(app, call, "init", Tr::tr("Write a starting policy from what the repository uses"), initCommand);
    Subcommand(app, call, "analysers", Tr::tr("List the ready-made analysers, and which can run here"),
               analysersCommand)
        .text("--repo", call.repository, Tr::tr("The repository (default: here)"))
        ->type_name("DIR");
    Subcommand(app, call, "language", Tr::tr("List the languages, or choose one"), languageCommand)
        .text("code", call.operand, Tr::tr("en, de, or auto to follow the locale"));
    Subcommand open(app, call, "open", Tr::tr("Open the window on this repository, or on a .gavel file"),
                    windowCommand);
    open.text("file", call.operand, Tr::tr("A .gavel file to import, a document or patch, or a repository"));
    addPlace(open, call);
    Subcommand(app, call, "demo", Tr::tr("Make the demo and open it; with no display, print its review"), demoCommand)
        .text("folder", call.operand, Tr::tr("Where to make it (default: your data folder)"));
}

void declareAgents(CLI::App &app, Invocation &call)
{
    Subcommand mcp(app, call, "mcp", Tr::tr("Serve a coding agent over the Model Context Protocol"), mcpCommand);
    addPlace(mcp, call);
    mcp.list("--as", call.operands, Tr::tr("Let the agent report and answer as this reviewer"))->type_name("NAME");
}

/// In the order of the help.
void declareCommands(CLI::App &app, Invocation &call)
{
    const auto group = [&](const QString &title, std::initializer_list<void (*)(CLI::App &, Invocation &)> parts) {
        const auto all = [&] { return app.get_subcommands([](CLI::App *) { return true; }); };
        const std::size_t known = all().size();
        for (const auto declare : parts)
            declare(app, call);
        const std::vector<CLI::App *> commands = all();
        for (CLI::App *command : commands | std::views::drop(known))
            command->group(title.toStdString());
    };
    group(Tr::tr("Review a change"), {declareIntake, declarePanels});
    group(Tr::tr("Read the review"), {declareReports, declareViews, declareFiles});
    group(Tr::tr("Challenge the reports"), {declareGatekeeper});
    group(Tr::tr("Rule and correct"), {declareDecisions, declareCorrections});
    group(Tr::tr("Draft and approve fixes"), {declareMender});
    group(Tr::tr("Go through the cycles"), {declareLoop});
    group(Tr::tr("Decide whether to move on"), {declareGate});
    group(Tr::tr("Work with others"), {declareExchange, declareHub, declareForges, declareAgents});
    group(Tr::tr("Keep the record"), {declareLedger});
    group(Tr::tr("Set up"), {declareProviders, declareHousekeeping});
}

/// Answers the two requests that are for shells and the build, and so are not in the help.
bool describeItself(const CLI::App &app, const std::vector<std::string> &words)
{
    const std::string request = words.size() > 1 ? words[1] : "";
    if (request == "--complete") {
        QStringList typed;
        std::ranges::transform(words | std::views::drop(2), std::back_inserter(typed), fromArgument);
        printVerbatim((completionLines(treeOf(app), typed).join(u'\n') + u'\n').toUtf8());
    } else if (request == "--manual-page") {
        printVerbatim(manualPage(treeOf(app)));
    } else {
        return false;
    }
    return true;
}

/// The last word first, as the parser takes them. "help COMMAND" stands for "COMMAND --help".
std::vector<std::string> reversedForParser(const std::vector<std::string> &words)
{
    std::vector<std::string> reversed(words.rbegin(), words.rend() - 1);
    if (!reversed.empty() && reversed.back() == "help") {
        reversed.pop_back();
        reversed.insert(reversed.begin(), "--help");
    }
    return reversed;
}

} // namespace

void addTrust(Subcommand &command, Invocation &call)
{
    command.flag("--trust", call.trust, Tr::tr("Let the policy's commands run"));
}

CLI::Option *addReason(Subcommand &command, Invocation &call)
{
    return command.text("--reason", call.reason, Tr::tr("Why; it stays on the record"));
}

std::variant<Invocation, ExitStatus> parseArguments(int argc, char **argv)
{
    Invocation call{.repository = u"."_s};
    CLI::App app(Tr::tr("Gavel checks review findings against the code, and puts what is in dispute before a person.")
                     .toStdString(),
                 "gavel");
    app.set_version_flag("--version", "gavel " GAVEL_VERSION);
    app.require_subcommand(0, 1);
    app.get_version_ptr()->description(Tr::tr("Print the version").toStdString());
    declareCommands(app, call);
    app.footer(Tr::tr("gavel COMMAND --help says more. Every command takes --format json, and exits 3 on an error.")
                   .toStdString());
    localiseHelp(app);
    const std::vector<std::string> words(argv, argv + argc);
    if (describeItself(app, words))
        return ExitStatus::Success;

    try {
        app.parse(reversedForParser(words));
    } catch (const CLI::Success &request) {
        std::ostringstream answer;
        app.exit(request, answer);
        printBytes(QByteArray::fromStdString(answer.str()));
        return ExitStatus::Success;
    } catch (const CLI::ParseError &error) {
        const auto given = app.get_subcommands();
        const QString usage = given.empty() ? u"gavel"_s : u"gavel "_s + fromArgument(given.front()->get_name());
        const bool isUnknownCommand = given.empty() && argc > 1 && argv[1][0] != '-';
        printError({isUnknownCommand ? Tr::tr("There is no command \"%1\".").arg(fromArgument(argv[1]))
                                     : complaintText(fromArgument(error.what())),
                    Tr::tr("See %1 --help.").arg(usage)});
        return ExitStatus::Error;
    }
    if (app.get_subcommands().empty()) {
        printNote(fromArgument(app.help()));
        return ExitStatus::Error;
    }
    keepCommandVerbatim(call, words);
    return call;
}

} // namespace gavel::cli
