// SPDX-License-Identifier: MIT
#pragma once

#include <QTextLayout>

namespace gavel {

/// One line of text, ready to draw. Shaping costs more than all the rest of a frame, so recent lines are kept. Only for
/// the GUI thread, and the result, which is never null, lasts until the next call.
[[nodiscard]] const QTextLayout *shapedLine(const QString &text, const QFont &font);
/// The same, shortened if it is wider than `room`.
[[nodiscard]] const QTextLayout *shapedLine(const QString &text, const QFont &font, int room, Qt::TextElideMode elide);

[[nodiscard]] int widthOf(const QTextLayout &line);

} // namespace gavel
