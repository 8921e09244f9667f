// SPDX-License-Identifier: MIT
#pragma once

#include "model/forge.h"
#include "model/job.h"
#include "model/result.h"

namespace gavel {

/// A token is bound to its host's address. These may wait for a keyring, so any thread but the GUI's may call them.

enum class TokenSource { None, Memory, Keychain, Environment, Gh };
constexpr auto wireNames(TokenSource)
{
    return std::array{"none", "memory", "keychain", "environment", "gh"};
}

struct TokenStatus {
    TokenSource source = TokenSource::None;
    QString explanation; ///< where the token is, or how to give one
};

[[nodiscard]] TokenStatus tokenStatus(const ForgeHost &host);

/// Puts it into the system keychain. With none, it is held until this program exits, and the status says so.
[[nodiscard]] Result<TokenStatus> storeToken(const ForgeHost &host, const QString &token);
[[nodiscard]] Result<void> forgetToken(const ForgeHost &host);

/// Asks the forge whose token it is.
[[nodiscard]] Result<QString> accountOn(const ForgeHost &host, const Job &job = {});

} // namespace gavel
