// SPDX-License-Identifier: MIT
#pragma once

#include "model/provider.h"
#include "system/http.h"

namespace gavel {

enum class Resource { Chat, Models };

/// A request with the provider's address, key and version, and no body or deadline yet.
[[nodiscard]] HttpRequest requestFor(Resource resource, const ProviderSettings &settings, const QString &key);

} // namespace gavel
