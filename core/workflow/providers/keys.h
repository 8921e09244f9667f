// SPDX-License-Identifier: MIT
#pragma once

#include "model/provider.h"
#include "model/result.h"

/// Providers' keys. One is bound to the provider's name and address, so a changed address never gets the old key.
/// These may wait for a keyring to be unlocked, so any thread but the GUI's may call them.
namespace gavel {

enum class KeySource { None, Keychain, Environment, Memory };
constexpr auto wireNames(KeySource)
{
    return std::array{"none", "keychain", "environment", "memory"};
}

struct KeyStatus {
    KeySource source = KeySource::None;
    QString explanation; ///< a sentence: where the key is, or what to do
};

/// Whether it is known that no call can work without one.
[[nodiscard]] bool needsKey(const ProviderSettings &provider);

[[nodiscard]] KeyStatus keyStatus(const ProviderSettings &provider);

/// Puts the key into the system keychain. With none, it is held until this program exits, and the status says so.
[[nodiscard]] Result<KeyStatus> storeKey(const ProviderSettings &provider, const QString &key);

[[nodiscard]] Result<void> forgetKey(const ProviderSettings &provider);

/// Fails, with the reason, where there is no system keychain to use.
[[nodiscard]] Result<void> checkKeychain();

} // namespace gavel
