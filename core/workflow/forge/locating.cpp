// SPDX-License-Identifier: MIT
#include "workflow/forge/locating.h"

#include "forge/address.h"
#include "git/remotes.h"
#include "model/tr.h"
#include "workflow/context.h"
#include "workflow/forge/hosts.h"
#include "workflow/forge/tokens.h"

#include <QRegularExpression>

namespace gavel {

namespace {

constexpr QStringView chosenSpace = u"pull-requests";

Result<QList<ForgeHost>> hosts()
{
    GAVEL_LET(const QList<KnownHost> known, knownHosts());
    QList<ForgeHost> all;
    for (const KnownHost &one : known)
        all.append(one.host);
    return all;
}

bool isLoggedInto(const ForgeHost &host)
{
    return !host.url.isEmpty() && tokenStatus(host).source == TokenSource::Gh;
}

Result<PullRequestAddress> linkedAddress(Context &context, const QList<ForgeHost> &known)
{
    GAVEL_LET(const Review review, context.review());
    if (review.pullRequest.url.isEmpty())
        return fail(Tr::tr("The review %1 is not about a pull request.").arg(review.name),
                    Tr::tr("Give the number or address of one."));
    GAVEL_LET(PullRequestAddress address, readPullRequestUrl(review.pullRequest.url, known));
    GAVEL_LET(const QByteArray chosen, context.store().localValue(chosenSpace.toString(), address.url()));
    const ForgeHost &host = address.project.host;
    if (!chosen.isEmpty()
        || (!remoteOf(context.repository(), address.project).isEmpty() && (known.contains(host) || isLoggedInto(host))))
        return address;
    return fail(Tr::tr("The review names %1, which is not a remote of this repository on a forge that you have set up.")
                    .arg(address.url()),
                Tr::tr("If that is the right pull request, give its address yourself."));
}

} // namespace

Result<ForgeProject> projectOf(const Repository &repository)
{
    GAVEL_LET(const QList<ForgeHost> known, hosts());
    QString stranger;
    for (const Remote &remote : remotesOf(repository)) {
        for (const ForgeHost &host : known) {
            if (const auto project = projectOfRemote(remote.url, host))
                return *project;
        }
        const ForgeHost other{.url = hostOfRemote(remote.url)};
        if (const auto project = projectOfRemote(remote.url, other); project && isLoggedInto(other))
            return *project;
        if (stranger.isEmpty())
            stranger = other.name();
    }
    if (stranger.isEmpty())
        return fail(Tr::tr("This repository has no remote on a forge."),
                    Tr::tr("Give the pull request's whole address, or add a remote."));
    return fail(
        Tr::tr("Gavel does not know whether %1 is GitHub or GitLab.").arg(stranger),
        Tr::tr("Add the host in the settings or with gavel forge add, or give the pull request's whole address."));
}

Result<PullRequestAddress> locatePullRequest(Context &context, const QString &reference)
{
    static const QRegularExpression number(uR"(\A\s*[#!]?([1-9]\d{0,8})\s*\z)"_s);
    if (const QRegularExpressionMatch match = number.match(reference); match.hasMatch()) {
        GAVEL_LET(const ForgeProject project, projectOf(context.repository()));
        return PullRequestAddress{project, match.capturedView(1).toInt()};
    }
    GAVEL_LET(const QList<ForgeHost> known, hosts());
    return reference.isEmpty() ? linkedAddress(context, known) : readPullRequestUrl(reference, known);
}

Result<void> rememberAsChosen(Context &context, const PullRequestAddress &address)
{
    return context.store().setLocalValue(chosenSpace.toString(), address.url(), "chosen");
}

QString remoteOf(const Repository &repository, const ForgeProject &project)
{
    for (const Remote &remote : remotesOf(repository)) {
        const auto own = projectOfRemote(remote.url, project.host);
        if (own && own->path.compare(project.path, Qt::CaseInsensitive) == 0)
            return remote.name;
    }
    return {};
}

} // namespace gavel
