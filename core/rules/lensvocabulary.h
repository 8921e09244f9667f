// SPDX-License-Identifier: MIT
#pragma once

#include "model/lens.h"

namespace gavel {

/// Whether an objection uses any of the persona's words or stock objections.
[[nodiscard]] bool usesVocabulary(const QString &objection, const Persona &persona);

} // namespace gavel
