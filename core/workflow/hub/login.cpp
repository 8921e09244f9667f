// SPDX-License-Identifier: MIT
#include "workflow/hub/login.h"

#include "hub/administration.h"
#include "model/tr.h"
#include "system/secrets.h"
#include "workflow/heldsecrets.h"

namespace gavel {
namespace {

/// By account.
HeldSecrets &heldPasswords()
{
    static HeldSecrets held;
    return held;
}

QString findPassword(const HubAddress &address, const QString &given)
{
    for (const QString &password : {given, address.password, heldPasswords().get(address.account()),
                                    qEnvironmentVariable("GAVEL_HUB_PASSWORD")}) {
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
    heldPasswords().set(address.account(), stored ? QString() : password);
    return stored;
}

void forgetHubPassword(const HubAddress &address)
{
    heldPasswords().set(address.account(), QString());
    std::ignore = deleteSecret(address.account()); // with no keychain there is nothing to delete
}

} // namespace gavel
