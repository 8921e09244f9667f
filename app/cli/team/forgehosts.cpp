// SPDX-License-Identifier: MIT
#include "../output/console.h"
#include "../output/json.h"
#include "../output/printing.h"
#include "../setup/providercommands.h"
#include "forgecommands.h"
#include "workflow/forge/hosts.h"
#include "workflow/forge/tokens.h"
#include "workflow/providers/keys.h"

#include <QJsonArray>
#include <QJsonObject>

namespace gavel::cli {

namespace {

QJsonObject hostJson(const ForgeHost &host, const TokenStatus &token)
{
    return {{u"url"_s, host.url},
            {u"kind"_s, wireName(host.kind)},
            {u"token_variable"_s, orNull(host.tokenVariable)},
            {u"token"_s, wireName(token.source)}};
}

Result<ExitStatus> printHost(const Invocation &call, const ForgeHost &host)
{
    const TokenStatus token = tokenStatus(host);
    return print(call, hostJson(host, token), table({{host.name(), host.product(), token.explanation}}, 0));
}

} // namespace

Result<ExitStatus> forgeListCommand(const Invocation &call)
{
    GAVEL_LET(const QList<KnownHost> known, knownHosts());
    QJsonArray hosts;
    QList<QStringList> rows;
    for (const KnownHost &one : known) {
        const TokenStatus token = tokenStatus(one.host);
        QJsonObject json = hostJson(one.host, token);
        json.insert(u"source", wireName(one.source));
        hosts.append(json);
        rows.append({one.host.name(), one.host.product(), token.explanation});
    }
    return print(call, {{u"hosts"_s, hosts}}, table(rows, 0));
}

Result<ExitStatus> forgeAddCommand(const Invocation &call, const HostArguments &arguments)
{
    GAVEL_LET(const ForgeHost host, saveHost({call.operand, arguments.kind, arguments.tokenVariable}));
    return printHost(call, host);
}

Result<ExitStatus> forgeRemoveCommand(const Invocation &call)
{
    GAVEL_LET(const ForgeHost host, hostNamed(call.operand));
    GAVEL_TRY(removeHost(host));
    return print(call, {{u"removed"_s, host.url}}, {Tr::tr("Removed %1.").arg(host.name())});
}

Result<ExitStatus> forgeTokenCommand(const Invocation &call, const HostArguments &arguments)
{
    if (!call.operands.isEmpty())
        return fail(Tr::tr("A token is not taken as an argument, where others could see it."),
                    Tr::tr("Give it on standard input."));
    GAVEL_LET(const ForgeHost host, hostNamed(call.operand));
    if (arguments.forget) {
        GAVEL_TRY(forgetToken(host));
        return printHost(call, host);
    }
    // A token that is only held would be lost when this command ends.
    const QString remedy = Tr::tr("Put the token into an environment variable instead.");
    if (const Result<void> keychain = checkKeychain(); !keychain)
        return fail(keychain.error().message, remedy);
    GAVEL_LET(const QString token, readKey(Tr::tr("Token for %1:").arg(host.name()), call.job));
    GAVEL_LET(const TokenStatus status, storeToken(host, token));
    if (status.source != TokenSource::Keychain)
        return fail(Tr::tr("The keychain did not take the token."), remedy);
    return printHost(call, host);
}

Result<ExitStatus> forgeTestCommand(const Invocation &call)
{
    GAVEL_LET(const ForgeHost host, hostNamed(call.operand));
    GAVEL_LET(const QString account, accountOn(host, call.job));
    return print(call, {{u"url"_s, host.url}, {u"account"_s, account}},
                 {Tr::tr("%1 knows the token as that of %2.").arg(host.name(), account)});
}

} // namespace gavel::cli
