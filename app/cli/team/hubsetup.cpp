// SPDX-License-Identifier: MIT
#include "../output/console.h"
#include "../output/json.h"
#include "../output/printing.h"
#include "../setup/providercommands.h"
#include "hubcommands.h"
#include "model/tr.h"
#include "workflow/terminal.h"

namespace gavel::cli {
namespace {

Result<QString> readPassword(const QString &prompt, const Job &job)
{
    GAVEL_LET(QString password, readKey(prompt, job));
    while (password.endsWith(u'\n') || password.endsWith(u'\r'))
        password.chop(1);
    return password;
}

Result<QString> urlOf(const Invocation &call, const HubArguments &arguments)
{
    if (urlHoldsPassword(arguments.url) || !call.operands.isEmpty()) {
        return fail(Tr::tr("Gavel takes no password and no further word on this command line, where other users and "
                           "your shell's history see it."),
                    Tr::tr("Leave it out: you will be asked. If it was a real password, change it."));
    }
    if (!arguments.url.isEmpty())
        return arguments.url;
    if (QString url = qEnvironmentVariable("GAVEL_HUB_URL"); !url.isEmpty())
        return url;
    const auto tie = Workspace::open(call.repository, currentChannel()).and_then([](const auto &workspace) {
        return hubTieOf(*workspace);
    });
    if (!tie)
        return fail(Tr::tr("No hub was named."), Tr::tr("Give --hub URL, or run this in a clone that has joined one."));
    return tie->url;
}

/// Asks for the password only once the hub turns out to want one. `fromPipe` lets it come from a pipe too.
template <class Use>
auto withAccess(const Invocation &call, const HubArguments &arguments, bool fromPipe, const Use &use)
    -> decltype(use(HubAccess()))
{
    HubAccess access;
    GAVEL_LET(access.url, urlOf(call, arguments));
    auto outcome = use(access);
    if (outcome || !needsHubPassword(outcome.error()) || (!fromPipe && !isTerminal(stdin)))
        return outcome;
    GAVEL_LET(access.password, readPassword(Tr::tr("Type your password for the hub; it is not shown."), call.job));
    return access.password.isEmpty() ? outcome : use(access);
}

QJsonObject memberJson(const HubMember &member)
{
    return {{u"login"_s, member.login},
            {u"role"_s, wireName(member.role)},
            {u"repository"_s, orNull(member.repository)},
            {u"aliases"_s, strings(member.aliases)}};
}

} // namespace

Result<ExitStatus> hubInitCommand(const Invocation &call, const HubArguments &arguments)
{
    GAVEL_LET(const bool changed,
              withAccess(call, arguments, false, [&](const HubAccess &access) { return setUpHub(access, call.job); }));
    return print(
        call, {{u"changed"_s, changed}},
        {changed
             ? Tr::tr("The hub is ready. Add its members with: gavel hub add LOGIN --role ROLE --password --hub URL")
             : Tr::tr("The hub is up to date.")});
}

Result<ExitStatus> hubAddCommand(const Invocation &call, const HubArguments &arguments)
{
    GAVEL_TRY(urlOf(call, arguments));
    GAVEL_LET(
        const QString password,
        arguments.password
            ? readPassword(Tr::tr("Type a password for %1; it is not shown.").arg(arguments.member.login), call.job)
            : QString());
    if (arguments.password && password.isEmpty())
        return fail(Tr::tr("The password is empty."), Tr::tr("Give it on standard input."));
    GAVEL_TRY(withAccess(call, arguments, false, [&](const HubAccess &access) {
        return addHubMember(access, arguments.member, password, call.job);
    }));
    return print(
        call, memberJson(arguments.member),
        {Tr::tr("%1 is a member, with the role %2.").arg(arguments.member.login, wireName(arguments.member.role))});
}

Result<ExitStatus> hubRemoveCommand(const Invocation &call, const HubArguments &arguments)
{
    GAVEL_TRY(withAccess(call, arguments, false, [&](const HubAccess &access) {
        return removeHubMember(access, arguments.member.login, call.job);
    }));
    return print(call, {{u"removed"_s, arguments.member.login}},
                 {Tr::tr("%1 is no longer a member. What they wrote stays.").arg(arguments.member.login)});
}

Result<ExitStatus> hubMembersCommand(const Invocation &call, const HubArguments &arguments)
{
    GAVEL_LET(const QList<HubMember> members, withAccess(call, arguments, false, [&](const HubAccess &access) {
                  return hubMembers(access, call.job);
              }));
    QList<QStringList> rows;
    for (const HubMember &member : members)
        rows.append({member.login, label(member.role),
                     member.repository.isEmpty() ? Tr::tr("all repositories") : member.repository,
                     member.aliases.join(u", "_s)});
    return print(call, {{u"members"_s, arrayOf(members, memberJson)}},
                 rows.isEmpty() ? QStringList{Tr::tr("The hub has no members yet.")} : table(rows, 0));
}

Result<ExitStatus> hubJoinCommand(Workspace &workspace, const Invocation &call, const HubArguments &arguments)
{
    GAVEL_LET(const JoinedHub joined, withAccess(call, arguments, true, [&](const HubAccess &access) {
                  return joinHub(workspace, access, arguments.repository, call.job);
              }));
    GAVEL_LET(const HubStatus status, hubStatus(workspace));
    QStringList lines{Tr::tr("Joined the repository %1 as %2, with the role %3.")
                          .arg(joined.tie.repository, joined.login, wireName(joined.role))};
    if (!joined.otherRepositories.isEmpty())
        lines << Tr::tr("The hub has nothing under that name yet. If you meant one of these, join again with --as: %1.")
                     .arg(joined.otherRepositories.join(u", "_s));
    if (joined.lacksKeychain)
        lines << Tr::tr("There is no keychain to keep the password in, so set GAVEL_HUB_PASSWORD from now on.");
    lines << Tr::tr("Nothing has been sent yet. From now on gavel sync and the window send your reviews of committed "
                    "work, except those that you hold back with gavel hub keep.");
    return print(call, statusJson(status), lines + attentionText(status));
}

Result<ExitStatus> hubLeaveCommand(Workspace &workspace, const Invocation &call, const HubArguments &)
{
    GAVEL_LET(const HubStatus status, hubStatus(workspace));
    GAVEL_TRY(leaveHub(workspace));
    QStringList lines{Tr::tr("This clone has left the hub. Its reviews stay.")};
    if (status.toSend > 0)
        lines << Tr::tr("%n entry(s) had not been sent.", nullptr, status.toSend);
    return print(call, {{u"left"_s, status.tie.url}, {u"unsent"_s, status.toSend}}, lines);
}

} // namespace gavel::cli
