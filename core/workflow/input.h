// SPDX-License-Identifier: MIT
#pragma once

#include "model/result.h"

#include <QByteArray>

namespace gavel {

/// The bytes of a file that the user named, or of standard input for "-".
[[nodiscard]] Result<QByteArray> readInput(const QString &path);

} // namespace gavel
