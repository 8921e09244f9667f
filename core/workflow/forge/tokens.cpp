// SPDX-License-Identifier: MIT
#include "workflow/forge/tokens.h"

#include "model/tr.h"
#include "system/http.h"
#include "system/process.h"
#include "system/secrets.h"
#include "workflow/forge/access.h"
#include "workflow/forge/hosts.h"
#include "workflow/heldsecrets.h"

#include <QDir>

namespace gavel {

namespace {

struct FoundToken {
    QString token;
    TokenStatus status;
};

/// By the host's address.
HeldSecrets &heldTokens()
{
    static HeldSecrets held;
    return held;
}

QString entryOf(const ForgeHost &host)
{
    return u"forge "_s + host.url;
}

QStringList variablesOf(const ForgeHost &host)
{
    QStringList names = QStringList{host.tokenVariable} + usualTokenVariables(host);
    names.removeAll(QString());
    return names;
}

QString tokenOfGh(const ForgeHost &host)
{
    constexpr int patienceSeconds = 20;
    if (host.kind != ForgeKind::GitHub)
        return {};
    ProcessSpec spec{.argv = {u"gh"_s, u"auth"_s, u"token"_s, u"--hostname="_s + host.name()},
                     .directory = QDir::rootPath(),
                     .timeoutSeconds = patienceSeconds};
    // gh hands these out for whichever host it is asked about, so only its own logins may answer.
    for (const QString &name : u"GH_TOKEN GITHUB_TOKEN GH_ENTERPRISE_TOKEN GITHUB_ENTERPRISE_TOKEN"_s.split(u' '))
        spec.environment.remove(name);
    const ProcessResult result = runProcess(spec);
    return result.succeeded() ? QString::fromUtf8(result.output).trimmed() : QString();
}

QString adviceFor(const ForgeHost &host)
{
    const QStringList variables = variablesOf(host);
    QStringList sentences{variables.isEmpty() ? Tr::tr("Store a token for it, or name a variable that holds one.")
                                              : Tr::tr("Store a token for it, or set %1.").arg(variables.first())};
    if (host.kind == ForgeKind::GitHub)
        sentences << Tr::tr("A login with gh will do too.");
    return sentences.join(u' ');
}

FoundToken findToken(const ForgeHost &host)
{
    if (const QString token = heldTokens().get(host.url); !token.isEmpty())
        return {token,
                {TokenSource::Memory, Tr::tr("There is no keychain to use, so the token is held until Gavel exits.")}};
    if (const QString token = readSecret(entryOf(host)).value_or(std::nullopt).value_or(QString()); !token.isEmpty())
        return {token, {TokenSource::Keychain, Tr::tr("The token is in the system keychain.")}};
    for (const QString &name : variablesOf(host)) {
        if (const QString token = qEnvironmentVariable(qPrintable(name)).trimmed(); !token.isEmpty())
            return {token, {TokenSource::Environment, Tr::tr("The token comes from the variable %1.").arg(name)}};
    }
    if (const QString token = tokenOfGh(host); !token.isEmpty())
        return {token, {TokenSource::Gh, Tr::tr("The token comes from your login with gh.")}};
    return {{}, {TokenSource::None, Tr::tr("There is no token.") + u' ' + adviceFor(host)}};
}

Result<void> checkSendable(const ForgeHost &host, const QString &token)
{
    if (std::ranges::any_of(token, [](QChar character) { return character <= u' ' || character > u'~'; }))
        return fail(Tr::tr("The token has a space, a line break or a character outside ASCII."),
                    Tr::tr("Copy the token again, with nothing around it."));
    if (const QUrl url(host.url); !token.isEmpty() && url.scheme() != u"https" && !isThisMachine(url))
        return fail(Tr::tr("A token would travel to %1 unencrypted, so Gavel does not send one.").arg(host.name()),
                    Tr::tr("Use an https address, or a tunnel to a port on localhost."));
    return {};
}

} // namespace

TokenStatus tokenStatus(const ForgeHost &host)
{
    FoundToken found = findToken(host);
    if (const Result<void> sendable = checkSendable(host, found.token); !sendable)
        found.status.explanation += u' ' + sendable.error().text();
    return found.status;
}

Result<TokenStatus> storeToken(const ForgeHost &host, const QString &token)
{
    const QString bare = token.trimmed();
    if (bare.isEmpty())
        return fail(Tr::tr("The token is empty."));
    GAVEL_TRY(checkSendable(host, bare));
    heldTokens().set(host.url, writeSecret(entryOf(host), bare) ? QString() : bare);
    return tokenStatus(host);
}

Result<void> forgetToken(const ForgeHost &host)
{
    heldTokens().set(host.url, QString());
    const bool isStored = readSecret(entryOf(host)).value_or(std::nullopt).has_value();
    return isStored ? deleteSecret(entryOf(host)) : Result<void>();
}

Result<QString> accountOn(const ForgeHost &host, const Job &job)
{
    GAVEL_LET(const QString token, tokenToSend(host));
    if (token.isEmpty())
        return tl::unexpected(lackOfToken(host));
    return connectTo({.host = host}, token, job)->account();
}

Result<QString> tokenToSend(const ForgeHost &host)
{
    const FoundToken found = findToken(host);
    GAVEL_TRY(checkSendable(host, found.token));
    return found.token;
}

Error lackOfToken(const ForgeHost &host)
{
    return {Tr::tr("Gavel has no token for %1.").arg(host.name()),
            hostNamed(host.url) ? adviceFor(host)
                                : Tr::tr("Add the host in the settings or with gavel forge add, and give it a token.")};
}

std::unique_ptr<Forge> connectTo(const ForgeProject &project, const QString &token, const Job &job)
{
    return (project.host.kind == ForgeKind::GitHub ? connectToGitHub : connectToGitLab)(project, token, job);
}

FetchSource sourceOf(const ForgeProject &project, const QString &token)
{
    const QByteArray user = project.host.kind == ForgeKind::GitHub ? "x-access-token:" : "oauth2:";
    const QString header = u"Authorization: Basic "_s + QString::fromLatin1((user + token.toLatin1()).toBase64());
    return {project.url() + u".git"_s, token.isEmpty() ? QString() : header};
}

} // namespace gavel
