// SPDX-License-Identifier: MIT
#pragma once

#include "forge/forge.h"
#include "git/remotes.h"

namespace gavel {

/// The tokens themselves, which never leave this layer.

/// Empty if there is none for this host. Fails if it would travel unencrypted.
[[nodiscard]] Result<QString> tokenToSend(const ForgeHost &host);
/// Why there is no token, for an act that needs one.
[[nodiscard]] Error lackOfToken(const ForgeHost &host);

[[nodiscard]] std::unique_ptr<Forge> connectTo(const ForgeProject &project, const QString &token, const Job &job);

/// The project's own address for git, with the token if there is one.
[[nodiscard]] FetchSource sourceOf(const ForgeProject &project, const QString &token);

} // namespace gavel
