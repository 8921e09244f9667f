// SPDX-License-Identifier: MIT
#include "model/hunkheader.h"

#include "model/tr.h"

#include <QRegularExpression>

namespace gavel {

std::optional<HunkHeader> readHunkHeader(const QString &text)
{
    static const QRegularExpression header(uR"(^@@ -(\d{1,9})(?:,(\d{1,9}))? \+(\d{1,9})(?:,(\d{1,9}))? @@(.*))"_s);
    const QRegularExpressionMatch match = header.match(text);
    if (!match.hasMatch())
        return std::nullopt;
    const auto number = [&](int group) { return match.hasCaptured(group) ? match.capturedView(group).toInt() : 1; };
    return HunkHeader{number(1), number(2), number(3), number(4), match.captured(5).trimmed()};
}

} // namespace gavel
