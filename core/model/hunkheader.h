// SPDX-License-Identifier: MIT
#pragma once

#include <QString>

#include <optional>

namespace gavel {

/// A unified diff's "@@ -1,2 +3,4 @@" line as it is written: an empty side names the line before it.
struct HunkHeader {
    int oldStart = 0;
    int oldCount = 0;
    int newStart = 0;
    int newCount = 0;
    QString heading;
};

/// Empty unless the text starts with one. No number has more than nine digits, so that two can be added.
[[nodiscard]] std::optional<HunkHeader> readHunkHeader(const QString &text);

} // namespace gavel
