// SPDX-License-Identifier: MIT
#pragma once

#include "model/result.h"

#include <QByteArray>

namespace gavel {

[[nodiscard]] Result<QByteArray> readFile(const QString &path);
[[nodiscard]] Result<QByteArray> readStandardInput();

/// Replaces the file in one step and keeps its permissions. Missing folders are made.
[[nodiscard]] Result<void> writeFile(const QString &path, const QByteArray &bytes);

/// Whether `path` is `directory` or lies below it. Both are absolute and clean.
[[nodiscard]] bool isWithin(const QString &path, const QString &directory);

} // namespace gavel
