// SPDX-License-Identifier: MIT
#pragma once

#include "model/lens.h"
#include "model/result.h"

#include <optional>

namespace gavel {

/// Reads a persona's vocabulary, demands, objections and severity rules from its front matter, its sections, or both.
/// Personas are shared with other tools, so unknown keys are kept as part of the text. One with no severity rules is
/// an error, which like any other names `fileName` and a line. The id is the file's name without its suffix.
[[nodiscard]] Result<Persona> readPersona(const QByteArray &bytes, const QString &fileName,
                                          const std::optional<Persona> &builtIn = {});

} // namespace gavel
