// SPDX-License-Identifier: MIT
#pragma once

#include <QString>

#include <optional>

namespace gavel {

/// A patch that `git apply` takes, for two texts that differ in one place. With no `before` it makes the file. Empty
/// for a file that git takes as binary.
[[nodiscard]] QByteArray patchForEdit(const QString &path, const std::optional<QByteArray> &before,
                                      const QByteArray &after);

} // namespace gavel
