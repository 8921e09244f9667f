// SPDX-License-Identifier: MIT
#include "workflow/hub/joining.h"

#include "hub/administration.h"
#include "model/text.h"
#include "model/tr.h"
#include "system/files.h"
#include "workflow/context.h"
#include "workflow/exchange/filing.h"
#include "workflow/hub/login.h"
#include "workflow/hub/notebook.h"
#include "workflow/usersettings.h"

#include <QFileInfo>
#include <QJsonDocument>
#include <QJsonObject>

namespace gavel {
namespace {

QString tiesFile()
{
    return settingsFile(u"hubs.json"_s);
}

/// By store directory.
Result<QJsonObject> loadTies()
{
    if (!QFileInfo::exists(tiesFile()))
        return QJsonObject();
    GAVEL_LET(const QByteArray bytes, readFile(tiesFile()));
    const QJsonDocument document = QJsonDocument::fromJson(decodeText(bytes).text.toUtf8());
    if (!document.isObject())
        return fail(Tr::tr("%1 is not a JSON object.").arg(tiesFile()),
                    Tr::tr("Mend it, or delete it and join again."));
    return document.object();
}

/// An undefined value removes it.
Result<void> saveTie(Workspace &workspace, const QJsonValue &tie)
{
    return changeSettingsFile(tiesFile(), [&]() -> Result<void> {
        GAVEL_LET(QJsonObject ties, loadTies());
        ties.insert(workspace.location().storeDirectory, tie);
        return writeFile(tiesFile(), QJsonDocument(ties).toJson());
    });
}

HubTie tieIn(const QJsonValue &saved)
{
    return {saved[u"url"].toString(), saved[u"repository"].toString(), saved[u"work_tree"].toString()};
}

} // namespace

Result<std::optional<HubTie>> findHubTie(Workspace &workspace)
{
    if (const QString url = qEnvironmentVariable("GAVEL_HUB_URL"); !url.isEmpty()) {
        GAVEL_LET(const HubAddress address, HubAddress::parse(url));
        const QString repository = qEnvironmentVariable("GAVEL_HUB_REPOSITORY");
        return HubTie{address.url(), repository.isEmpty() ? suggestedHubRepository(workspace) : repository,
                      workspace.location().workTree, true};
    }
    GAVEL_LET(const QJsonObject ties, loadTies());
    const QJsonValue saved = ties[workspace.location().storeDirectory];
    // Another project that is later cloned into the same folder has not joined.
    if (saved[u"store"].toString() != workspace.context().store().id())
        return std::nullopt;
    return tieIn(saved);
}

Result<HubTie> hubTieOf(Workspace &workspace)
{
    GAVEL_LET(std::optional<HubTie> tie, findHubTie(workspace));
    if (!tie)
        return fail(Tr::tr("This clone has not joined a hub."),
                    Tr::tr("Run gavel hub join URL, or set GAVEL_HUB_URL."));
    return std::move(*tie);
}

Result<QList<HubTie>> allHubTies()
{
    GAVEL_LET(const QJsonObject saved, loadTies());
    QList<HubTie> ties;
    for (auto tie = saved.begin(); tie != saved.end(); ++tie) {
        if (QFileInfo::exists(tie.key()))
            ties.append(tieIn(*tie));
    }
    return ties;
}

bool usesAnyHub()
{
    return !qEnvironmentVariableIsEmpty("GAVEL_HUB_URL") || QFileInfo::exists(tiesFile());
}

QString suggestedHubRepository(Workspace &workspace)
{
    return sharedNameOf(workspace);
}

bool urlHoldsPassword(const QString &url)
{
    const Result<HubAddress> address = HubAddress::parse(url);
    return address && !address->password.isEmpty();
}

bool needsHubPassword(const Error &error)
{
    return isAboutPassword(error);
}

Result<JoinedHub> joinHub(Workspace &workspace, const HubAccess &access, const QString &repository, const Job &job)
{
    Store &store = workspace.context().store();
    const QString name = repository.trimmed().isEmpty() ? suggestedHubRepository(workspace) : repository.trimmed();
    GAVEL_LET(const HubAddress address, HubAddress::parse(access.url));
    GAVEL_LET(const auto connection, logInToHub(access, job));
    GAVEL_LET(const QStringList repositories, HubLedger::repositories(*connection));
    GAVEL_LET(const HubLedger ledger, HubLedger::enter(*connection, name, store.id()));
    GAVEL_TRY(HubNotebook(store).open(ledger.identity(), ledger.role()));

    JoinedHub joined{.tie = {address.url(), name, workspace.location().workTree},
                     .login = address.user,
                     .role = ledger.role(),
                     .otherRepositories = repositories.contains(name) ? QStringList() : repositories};
    GAVEL_TRY(saveTie(workspace, QJsonObject{{u"url"_s, joined.tie.url},
                                             {u"repository"_s, name},
                                             {u"work_tree"_s, joined.tie.workTree},
                                             {u"store"_s, store.id()}}));
    if (const QString password = access.password.isEmpty() ? address.password : access.password; !password.isEmpty())
        joined.lacksKeychain = !keepHubPassword(address, password);
    return joined;
}

Result<void> leaveHub(Workspace &workspace)
{
    GAVEL_LET(const HubTie tie, hubTieOf(workspace));
    if (tie.fromEnvironment)
        return fail(Tr::tr("This hub comes from GAVEL_HUB_URL."), Tr::tr("Unset that variable."));
    GAVEL_TRY(saveTie(workspace, QJsonValue::Undefined));
    GAVEL_TRY(HubNotebook(workspace.context().store()).forgetRole());
    GAVEL_LET(const QList<HubTie> others, allHubTies());
    const auto accountOf = [](const HubTie &each) {
        return HubAddress::parse(each.url).value_or(HubAddress()).account();
    };
    if (const auto address = HubAddress::parse(tie.url);
        address && std::ranges::count(others, address->account(), accountOf) == 0)
        forgetHubPassword(*address);
    return {};
}

Result<bool> setUpHub(const HubAccess &access, const Job &job)
{
    GAVEL_LET(const auto connection, connectToHub(access, job));
    return installSchema(*connection);
}

Result<void> addHubMember(const HubAccess &access, const HubMember &member, const QString &password, const Job &job)
{
    GAVEL_LET(const auto connection, logInToHub(access, job));
    return admitMember(*connection, member, password);
}

Result<void> removeHubMember(const HubAccess &access, const QString &login, const Job &job)
{
    GAVEL_LET(const auto connection, logInToHub(access, job));
    return dismissMember(*connection, login);
}

Result<QList<HubMember>> hubMembers(const HubAccess &access, const Job &job)
{
    GAVEL_LET(const auto connection, logInToHub(access, job));
    return listMembers(*connection);
}

} // namespace gavel
