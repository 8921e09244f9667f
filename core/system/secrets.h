// SPDX-License-Identifier: MIT
#pragma once

#include "model/result.h"

#include <optional>

/// The system keychain. Any thread may call; each call waits for the answer, but at most a minute, which leaves time
/// to unlock a keyring. An error means that there is no keychain to use. GAVEL_KEYCHAIN=off turns it off.
namespace gavel {

/// Empty if the keychain works and has no such entry.
[[nodiscard]] Result<std::optional<QString>> readSecret(const QString &name);
[[nodiscard]] Result<void> writeSecret(const QString &name, const QString &secret);
/// An entry that is not there is no error.
[[nodiscard]] Result<void> deleteSecret(const QString &name);

} // namespace gavel
