// SPDX-License-Identifier: MIT
#include "../subcommand.h"
#include "forgecommands.h"

#include <memory>

namespace gavel::cli {

namespace {

CLI::Option *addNoComments(Subcommand &command, Invocation &call)
{
    return command.flag("--no-comments", call.noComments, Tr::tr("Do not take in the pull request's comments"));
}

/// An empty variable in a script must not turn into a review of something else.
CLI::Option *addReference(Subcommand &command, Invocation &call, const QString &help)
{
    const auto isGiven = [](const std::string &value) {
        return value.empty() ? Tr::tr("It needs the address or number of a pull request").toStdString() : std::string();
    };
    return command.text("--pr,--mr", call.pullRequest, help)->type_name("URL|NUMBER")->check(isGiven);
}

void declarePublish(CLI::App &app, Invocation &call)
{
    struct Choices {
        bool noReview = false;
        bool noInline = false;
        bool noReplies = false;
        bool noStatus = false;
        Severity least = Severity::Info;
    };
    const auto given = std::make_shared<Choices>();
    Subcommand publish(app, call, "publish", Tr::tr("Post the findings, rulings and a status to the pull request"),
                       [given](Workspace &workspace, const Invocation &parsed) {
                           return publishCommand(workspace, parsed,
                                                 {parsed.pullRequest, !given->noReview, !given->noInline,
                                                  !given->noReplies, !given->noStatus, given->least});
                       });
    addReference(publish, call, Tr::tr("The pull request (default: the one that the review is about)"));
    CLI::Option *dryRun =
        publish.flag("--dry-run", call.dryRun, Tr::tr("Print what would be posted, and post nothing"));
    publish.flag("--yes", call.yes, Tr::tr("Post without asking; needed where there is no terminal"))->excludes(dryRun);
    publish.choice<Severity>("--min-severity", Tr::tr("Post no finding below this"),
                             [given](Severity least) { given->least = least; });
    publish.flag("--no-review", given->noReview, Tr::tr("Post no review and no findings"));
    publish.flag("--no-inline", given->noInline,
                 Tr::tr("List the findings in the review's text, and not on their lines"));
    publish.flag("--no-replies", given->noReplies, Tr::tr("Post no rulings"));
    publish.flag("--no-status", given->noStatus, Tr::tr("Set no commit status"));
}

void declareHosts(CLI::App &app, Invocation &call)
{
    CLI::App &parent =
        *app.add_subcommand("forge", Tr::tr("Set up GitHub and GitLab hosts and their tokens").toStdString())
             ->require_subcommand(1);
    const auto arguments = std::make_shared<HostArguments>();
    const auto withHost = [&](const char *name, const QString &help, const FreeCommand &run) {
        Subcommand command(parent, call, name, help, run);
        command.text("host", call.operand, Tr::tr("Its address, such as github.com"))->required();
        return command;
    };
    Subcommand(parent, call, "list", Tr::tr("List the hosts, and where their tokens are"), forgeListCommand);

    Subcommand add =
        withHost("add", Tr::tr("Add a self-hosted forge, or change one"), with(arguments, forgeAddCommand));
    add.choice<ForgeKind>("--kind", Tr::tr("What runs there"), [arguments](ForgeKind kind) { arguments->kind = kind; })
        ->required();
    add.text("--token-variable", arguments->tokenVariable, Tr::tr("The environment variable that may hold its token"))
        ->type_name("NAME");

    withHost("remove", Tr::tr("Remove a host, with its stored token"), forgeRemoveCommand);
    Subcommand token = withHost("token", Tr::tr("Store a token, read from standard input, in the keychain"),
                                with(arguments, forgeTokenCommand));
    token.list("stray", call.operands, {})->group(""); // so that no error repeats a token given here
    token.flag("--forget", arguments->forget, Tr::tr("Remove the stored token"));
    withHost("test", Tr::tr("Ask a host whose token it is"), forgeTestCommand);
}

} // namespace

CLI::Option *addPullRequestOptions(Subcommand &review, Invocation &call)
{
    CLI::Option *reference = addReference(review, call, Tr::tr("Review a pull or merge request, with its comments"));
    addNoComments(review, call)->needs(reference);
    return reference;
}

void declareForges(CLI::App &app, Invocation &call)
{
    Subcommand(app, call, "pulls", Tr::tr("List the open pull or merge requests"), pullsCommand);
    Subcommand refresh(app, call, "refresh", Tr::tr("Take in the pull request's new commits and comments"),
                       refreshCommand);
    addNoComments(refresh, call);
    refresh.choices("--mode", call.modes, Tr::tr("As for review"));
    addTrust(refresh, call);
    addRunLimits(refresh, call);
    declarePublish(app, call);
    declareHosts(app, call);
}

} // namespace gavel::cli
