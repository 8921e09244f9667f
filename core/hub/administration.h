// SPDX-License-Identifier: MIT
#pragma once

#include "hub/connection.h"
#include "model/hub.h"

namespace gavel {

/// Makes the hub's tables in the connection's database, or brings them up to date, all or nothing. Gives whether there
/// was anything to do. A hub from a newer Gavel is refused untouched.
[[nodiscard]] Result<bool> installSchema(const HubConnection &connection);
/// Fails unless the database is a hub of this version that the login may use.
[[nodiscard]] Result<void> checkSchema(const HubConnection &connection);

/// Adds the member or changes its role, and makes the login if there is none. A `password` that is not empty becomes
/// the login's; the server is sent only a salted hash of it.
[[nodiscard]] Result<void> admitMember(const HubConnection &connection, const HubMember &member,
                                       const QString &password);
/// From every repository. The login and what it wrote stay.
[[nodiscard]] Result<void> dismissMember(const HubConnection &connection, const QString &login);
[[nodiscard]] Result<QList<HubMember>> listMembers(const HubConnection &connection);

} // namespace gavel
