// SPDX-License-Identifier: MIT
#pragma once

#include "agents/provider.h"

namespace gavel {

/// For the kinds Anthropic and OpenAi. Callers use makeProvider, which adds prices and removes the key from replies.
[[nodiscard]] std::unique_ptr<Provider> makeApiProvider(const ProviderSettings &settings, const QString &key);

} // namespace gavel
