// SPDX-License-Identifier: MIT
#pragma once

#include "workflow/providers/keys.h"

/// The keys themselves, which leave this layer only inside a Provider.
namespace gavel {

/// Empty for a provider that has no key and needs none. Fails if it needs one, or if its key would travel unencrypted.
[[nodiscard]] Result<QString> keyToSend(const ProviderSettings &provider);

} // namespace gavel
