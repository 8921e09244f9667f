// SPDX-License-Identifier: MIT
#pragma once

#include "ui/theme/painting.h"

/// A finding's title is plain text, except that reviewers put code between backticks.
namespace gavel {

/// Without the backticks, for places that have only one font.
[[nodiscard]] QString plainTitle(const QString &title);
[[nodiscard]] QString inCodeFont(const QString &html, const QFont &code);
/// Escaped, with the code in the code font.
[[nodiscard]] QString titleHtml(const QString &title, Face face);
/// Like paintText(), with the code in the code font.
int paintTitle(QPainter &painter, const QRect &rect, const QString &title, Face face, Tone tone);

} // namespace gavel
