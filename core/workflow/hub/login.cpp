// SPDX-License-Identifier: MIT
#include "workflow/hub/login.h"

#include "hub/administration.h"
#include "model/tr.h"
#include "system/secrets.h"

#include <QHash>

#include <mutex>

namespace gavel {
namespace {

/// Gives what is held under the name, after replacing it if there is a `replacement`.
QString held(const QString &name, const std::optional<QString> &replacement = {})
{
    static std::mutex mutex;
    static QHash<QString, QString> passwords;
    const std::scoped_lock lock(mutex);
    if (replacement)
        passwords.insert(name, *replacement);
    return passwords.value(name);
}

QString findPassword(const HubAddress &address, const QString &given)
{
    for (const QString &password :
         {given, address.password, held(address.account()), qEnvironmentVariable("GAVEL_HUB_PASSWORD")}) {
        if (!password.isEmpty())
            return password;
    }
    return readSecret(address.account()).value_or(std::nullopt).value_or(QString());
}

} // namespace

Result<std::unique_ptr<HubConnection>> connectToHub(const HubAccess &access, const Job &job)
{
    GAVEL_LET(HubAddress address, HubAddress::parse(access.url));
    address.password = findPassword(address, access.password);
    return HubConnection::open(address, job);
}

Result<std::unique_ptr<HubConnection>> logInToHub(const HubAccess &access, const Job &job)
{
    GAVEL_LET(auto connection, connectToHub(access, job));
    GAVEL_TRY(checkSchema(*connection));
    return connection;
}

bool keepHubPassword(const HubAddress &address, const QString &password)
{
    const bool stored = writeSecret(address.account(), password).has_value();
    held(address.account(), stored ? QString() : password);
    return stored;
}

void forgetHubPassword(const HubAddress &address)
{
    held(address.account(), QString());
    std::ignore = deleteSecret(address.account()); // with no keychain there is nothing to delete
}

} // namespace gavel
