// SPDX-License-Identifier: MIT
#pragma once

#include <QList>
#include <QStringList>

namespace gavel::evidence {

/// One line of a quote, or the part of one between two ellipses.
struct QuoteLine {
    /// As written, and then without each thing that may be a line number, a diff sign or Markdown.
    QStringList spellings;
    bool afterEllipsis = false;
    bool beforeEllipsis = false;
};

using QuoteLines = QList<QuoteLine>;

/// The ways to read a quote: as it stands and, if it may be a diff, as either side. None if it holds no code.
[[nodiscard]] QList<QuoteLines> readingsOf(const QString &quote);

} // namespace gavel::evidence
