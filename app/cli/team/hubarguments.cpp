// SPDX-License-Identifier: MIT
#include "../subcommand.h"
#include "hubcommands.h"

namespace gavel::cli {
namespace {

void addUrl(Subcommand &command, Invocation &call, QString &url)
{
    command.text("url", url, Tr::tr("postgresql://LOGIN@HOST/DATABASE, with no password"))->required();
    command.list("stray", call.operands, {})->group(""); // so that no error repeats a password given here
}

void addOwner(Subcommand &command, QString &url)
{
    command.text("--hub", url, Tr::tr("The hub's URL (default: the one that this clone has joined)"))->type_name("URL");
}

void declareOwnersCommands(CLI::App &hub, Invocation &call, const std::shared_ptr<HubArguments> &arguments)
{
    Subcommand init(hub, call, "init", Tr::tr("Make a PostgreSQL database that you own a hub, or update one"),
                    with(arguments, hubInitCommand));
    addUrl(init, call, arguments->url);

    HubMember &member = arguments->member;
    const QString loginHelp = Tr::tr("The member's database login");
    Subcommand add(hub, call, "add", Tr::tr("Add a member, or change one"), with(arguments, hubAddCommand));
    add.text("login", member.login, loginHelp)->required();
    add.list("stray", call.operands, {})->group("");
    add.choice<HubRole>("--role", Tr::tr("What the member may write"), [&member](HubRole role) { member.role = role; })
        ->required();
    add.text("--only", member.repository, Tr::tr("The one repository that this is for (default: all)"))
        ->type_name("NAME");
    add.list("--alias", member.aliases, Tr::tr("Another name under which the member authors changes"))
        ->type_name("NAME");
    add.flag("--password", arguments->password, Tr::tr("Set the login's password, read from standard input"))
        ->disable_flag_override();
    addOwner(add, arguments->url);

    Subcommand remove(hub, call, "remove", Tr::tr("Remove a member; what they wrote stays"),
                      with(arguments, hubRemoveCommand));
    remove.text("login", member.login, loginHelp)->required();
    addOwner(remove, arguments->url);

    Subcommand members(hub, call, "members", Tr::tr("List the members and their roles"),
                       with(arguments, hubMembersCommand));
    addOwner(members, arguments->url);
}

void declareMembersCommands(CLI::App &hub, Invocation &call, const std::shared_ptr<HubArguments> &arguments)
{
    const QString offlineHelp = Tr::tr("Go by the last sync, and do not connect");
    Subcommand join(hub, call, "join", Tr::tr("Tie this clone to a hub"), with(arguments, hubJoinCommand));
    addUrl(join, call, arguments->url);
    join.text("--as", arguments->repository, Tr::tr("The repository's name on the hub (default: that of its origin)"))
        ->type_name("NAME");
    Subcommand(hub, call, "leave", Tr::tr("Untie this clone from its hub; its reviews stay"),
               with(arguments, hubLeaveCommand));
    Subcommand(hub, call, "status", Tr::tr("Show your role, and what is unsent, private or refused"),
               with(arguments, hubStatusCommand));
    Subcommand(hub, call, "waiting", Tr::tr("List the team's reviews that wait on you, in all your clones"),
               with(arguments, hubWaitingCommand))
        .flag("--offline", arguments->offline, offlineHelp);
    Subcommand(hub, call, "log", Tr::tr("List the review's entries with the login that sent each"),
               with(arguments, hubLogCommand));
    Subcommand(hub, call, "share", Tr::tr("Let a private review go to the hub"), with(arguments, hubShareCommand))
        .flag("--yes", call.yes, Tr::tr("Share its uncommitted files too"));
    Subcommand(hub, call, "keep", Tr::tr("Send no more of this review to the hub"), with(arguments, hubKeepCommand));
}

} // namespace

void declareHub(CLI::App &app, Invocation &call)
{
    const auto arguments = std::make_shared<HubArguments>();
    Subcommand sync(app, call, "sync", Tr::tr("Exchange entries with the team's hub"), with(arguments, syncCommand));
    CLI::Option *author = sync.list("--author", arguments->sync.authors,
                                    Tr::tr("In CI: take in the decisions of everyone but this author"))
                              ->type_name("NAME");
    sync.text("change", call.operand, Tr::tr("In CI: the change that is about to be reviewed, as TARGET..HEAD"))
        ->needs(author);
    CLI::Option *relay =
        sync.flag("--relay", arguments->sync.relay,
                  Tr::tr("Also send, under your login and role, what came by file from outside the hub"));
    sync.flag("--watch", arguments->watch, Tr::tr("Stay connected, and sync as entries come"))->excludes(author, relay);

    CLI::App &hub =
        *app.add_subcommand("hub", Tr::tr("Set up, join and inspect a team hub on PostgreSQL").toStdString())
             ->require_subcommand(1);
    declareMembersCommands(hub, call, arguments);
    declareOwnersCommands(hub, call, arguments);

    for (const char *name : {"rule", "waive", "mend", "approve", "gate-answer"})
        app.get_subcommand(name)->add_flag(
            "--anyway", call.anyway,
            Tr::tr("Record it although the team's hub is expected to refuse it").toStdString());
}

} // namespace gavel::cli
