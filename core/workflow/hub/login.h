// SPDX-License-Identifier: MIT
#pragma once

#include "hub/hubledger.h"
#include "workflow/hub/joining.h"

namespace gavel {

/// For the use cases in this layer.

/// Finds the password, connects, and checks that the database is a hub.
[[nodiscard]] Result<std::unique_ptr<HubConnection>> logInToHub(const HubAccess &access, const Job &job);
/// Without that check.
[[nodiscard]] Result<std::unique_ptr<HubConnection>> connectToHub(const HubAccess &access, const Job &job);

/// A password is bound to its login, host and database, so a changed URL never gets it. Gives false if there is no
/// keychain; it is then held until this program exits.
bool keepHubPassword(const HubAddress &address, const QString &password);
void forgetHubPassword(const HubAddress &address);

} // namespace gavel
