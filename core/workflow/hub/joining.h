// SPDX-License-Identifier: MIT
#pragma once

#include "model/hub.h"
#include "model/job.h"
#include "workflow/workspace.h"

#include <optional>

namespace gavel {

/// A clone's tie to a hub. It is kept in the user's settings, never in or from a repository.
struct HubTie {
    QString url;        ///< with no password
    QString repository; ///< the name under which the hub keeps this project
    QString workTree;
    bool fromEnvironment = false;
};

/// GAVEL_HUB_URL and GAVEL_HUB_REPOSITORY, or else what joinHub() saved. Empty if there is neither.
[[nodiscard]] Result<std::optional<HubTie>> findHubTie(Workspace &workspace);
/// The same, where having none is an error.
[[nodiscard]] Result<HubTie> hubTieOf(Workspace &workspace);
/// Every clone on this machine that has joined a hub.
[[nodiscard]] Result<QList<HubTie>> allHubTies();
/// False if findHubTie() would find nothing for any clone.
[[nodiscard]] bool usesAnyHub();
/// The last part of the remote origin's address, or else the folder's name.
[[nodiscard]] QString suggestedHubRepository(Workspace &workspace);

struct HubAccess {
    QString url;
    QString password; ///< if empty: the one in the URL, in GAVEL_HUB_PASSWORD, or in the keychain
};

[[nodiscard]] bool urlHoldsPassword(const QString &url);
/// Whether an error of these calls would go away with the right password.
[[nodiscard]] bool needsHubPassword(const Error &error);

struct JoinedHub {
    HubTie tie;
    QString login;
    HubRole role = HubRole::Reviewer;
    bool lacksKeychain = false;    ///< the password is held only until this program exits
    QStringList otherRepositories; ///< what the hub has, if it has nothing under this name yet
};

/// Logs in, and only then keeps the tie and the password. It sends no entry.
[[nodiscard]] Result<JoinedHub> joinHub(Workspace &workspace, const HubAccess &access, const QString &repository,
                                        const Job &job = {});
/// The ledger stays. The password is forgotten unless another clone uses it.
[[nodiscard]] Result<void> leaveHub(Workspace &workspace);

// For the owner of the hub's database.

/// Gives whether there was anything to make or update.
[[nodiscard]] Result<bool> setUpHub(const HubAccess &access, const Job &job = {});
[[nodiscard]] Result<void> addHubMember(const HubAccess &access, const HubMember &member, const QString &password,
                                        const Job &job = {});
[[nodiscard]] Result<void> removeHubMember(const HubAccess &access, const QString &login, const Job &job = {});
/// Any member may ask.
[[nodiscard]] Result<QList<HubMember>> hubMembers(const HubAccess &access, const Job &job = {});

} // namespace gavel
