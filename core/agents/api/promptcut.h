// SPDX-License-Identifier: MIT
#pragma once

#include <QString>

namespace gavel {

/// Whether a server that counted `counted` tokens must have dropped part of `prompt`, as Ollama does without a word
/// when its context is too small.
[[nodiscard]] bool seemsCut(QStringView prompt, qint64 counted);

} // namespace gavel
