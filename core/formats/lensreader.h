// SPDX-License-Identifier: MIT
#pragma once

#include "model/lens.h"
#include "model/result.h"

#include <optional>

/// The files that instruct models. Each reader takes the built-in of the same name, if there is one, which the file
/// replaces or extends. An error names `fileName`, the line and what would be right there.
namespace gavel {

/// The id is the file's name without its suffix. Empty if the file switches the lens off.
[[nodiscard]] Result<std::optional<Lens>> readLens(const QByteArray &bytes, const QString &fileName,
                                                   const std::optional<Lens> &builtIn = {});

[[nodiscard]] Result<QString> readPrompt(const QByteArray &bytes, const QString &fileName,
                                         const std::optional<QString> &builtIn = {});

} // namespace gavel
