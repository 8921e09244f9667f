// SPDX-License-Identifier: MIT
#pragma once

#include "ui/diff/diffdocument.h"
#include "ui/diff/shownline.h"

#include <QCache>

namespace gavel {

/// How a changed line differs from the one that it replaces, or is replaced by.
struct LineChanges {
    QList<TextRange> words;
    QString lineEnd; ///< "CRLF" or "LF", if that differs
};

/// Lays out the lines that are painted, and finds their changed words, and keeps a few screens of both.
class LineCache {
public:
    LineCache(const DiffDocument &document, Highlighter &highlighter);

    /// Null until the text has been read. It lasts until the next call.
    [[nodiscard]] const ShownLine *line(int file, Side side, int number, const LinePart &part);
    /// For a row that is a change, once its text has been read.
    [[nodiscard]] LineChanges changes(int file, const DiffRow &row, Side side);

    /// Asks for the colours of the files that the user is likely to go to next, unless a line in view still lacks its
    /// own.
    void colourAhead();

    /// After a change of text, font or theme.
    void forgetLines() { m_lines.clear(); }
    /// After a change of hunks.
    void forgetChanges();
    [[nodiscard]] int layoutsBuilt() const { return m_built; }

private:
    /// The line of the other side, or 0.
    [[nodiscard]] int partnerOf(int file, const DiffRow &row, Side side);

    using Key = std::pair<QString, qint64>;

    const DiffDocument &m_document;
    Highlighter &m_highlighter;
    QCache<std::pair<Key, std::pair<qint64, int>>, ShownLine> m_lines;
    QCache<Key, LineChanges> m_changes;
    QCache<Key, QList<int>> m_pairings;
    int m_built = 0;
    bool m_lacksColour = false; ///< a line since the last colourAhead()
};

} // namespace gavel
