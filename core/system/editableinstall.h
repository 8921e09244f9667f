// SPDX-License-Identifier: MIT
#pragma once

#include <QString>

#include <optional>

namespace gavel {

/// The file by which an installed environment loads code from the work tree, if it has one: the .pth, finder or
/// egg-link of an editable Python install, a workspace package linked into node_modules, or Composer's loader.
[[nodiscard]] std::optional<QString> findPointerInto(const QString &environment, const QString &workTree);

} // namespace gavel
