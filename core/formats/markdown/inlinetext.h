// SPDX-License-Identifier: MIT
#pragma once

#include <QStringList>

namespace gavel::formats {

/// Without HTML tags and strike-through, and with links and images reduced to their text. Code spans and bold stay.
[[nodiscard]] QString withoutLinks(const QString &markdown);
/// Also without bold and italics, and on one line.
[[nodiscard]] QString plainText(const QString &markdown);
/// Without the HTML tags that reports use for layout. Code spans stay as they are.
[[nodiscard]] QString withoutTags(const QString &markdown);

struct CodeSpan {
    QString code;
    qsizetype start = 0; ///< of the opening backtick
    qsizetype end = 0;
};
[[nodiscard]] QList<CodeSpan> codeSpans(const QString &markdown);

/// The runs of letters, in lower case.
[[nodiscard]] QStringList wordsOf(const QString &text);

} // namespace gavel::formats
