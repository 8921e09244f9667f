// SPDX-License-Identifier: MIT
#pragma once

#include "model/result.h"

#include <functional>

namespace gavel {

/// The path of one of the user's own settings files, in $XDG_CONFIG_HOME/gavel. It need not exist.
[[nodiscard]] QString settingsFile(const QString &name);

/// Runs `change` as the file's only writer, since a window and a command line may both be at it.
[[nodiscard]] Result<void> changeSettingsFile(const QString &path, const std::function<Result<void>()> &change);

} // namespace gavel
