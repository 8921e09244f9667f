// SPDX-License-Identifier: MIT
#pragma once

#include "model/job.h"
#include "model/provider.h"
#include "model/result.h"

namespace gavel {

/// The ids of the models that an Anthropic or OpenAI-compatible server offers, in its order, from all of its pages.
[[nodiscard]] Result<QStringList> listApiModels(const ProviderSettings &settings, const QString &key, const Job &job);

} // namespace gavel
