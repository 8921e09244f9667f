// SPDX-License-Identifier: MIT
#pragma once

#include "agents/provider.h"
#include "model/result.h"

namespace gavel {

/// The provider with its key, ready for any thread to ask. For the use cases in this layer.
/// Fails if it lacks something without which no call can work: a model, a key, or its program.
[[nodiscard]] Result<std::unique_ptr<Provider>> connectProvider(const ProviderSettings &settings);

} // namespace gavel
