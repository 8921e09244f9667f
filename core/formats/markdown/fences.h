// SPDX-License-Identifier: MIT
#pragma once

#include <QString>

namespace gavel::formats {

/// Backticks that nothing in the text can close: more than in any run of its own.
[[nodiscard]] QString fenceFor(const QString &text, qsizetype least = 3);

} // namespace gavel::formats
