// SPDX-License-Identifier: MIT
#pragma once

#include "ui/diff/diffrows.h"

namespace gavel {

/// The measures and the look of a diff's rows. DiffView decides which to paint, and where.
class RowPainter {
public:
    RowPainter(const DiffContent &content, Highlighter &highlighter);

    /// Call it when the content's files have changed.
    void measure();

    [[nodiscard]] int heightOf(RowKind kind) const;
    [[nodiscard]] int gutterWidth() const { return 2 * m_numberWidth + m_signWidth; }
    [[nodiscard]] int codeWidth() const { return m_codeWidth; }
    /// Where a card stands within its row.
    [[nodiscard]] QRect cardRect(const QRect &rowRect) const;

    struct Look {
        int scrolledBy = 0;
        bool selected = false;
        bool marked = false; ///< one of the lines that the user was led to
    };
    void paint(QPainter &painter, const QRect &rect, const DiffRow &row, const Look &look) const;

private:
    void paintCode(QPainter &painter, const QRect &rect, const DiffRow &row, const Look &look) const;
    void paintCard(QPainter &painter, const QRect &rect, const DiffCard &card) const;

    const DiffContent &m_content;
    Highlighter &m_highlighter;
    int m_rowHeight;
    int m_cardHeight;
    int m_headerHeight;
    int m_signWidth;
    int m_numberWidth = 0;
    int m_codeWidth = 0;
};

/// "+13" and "−2", each empty for none.
[[nodiscard]] QString addedText(int lines);
[[nodiscard]] QString removedText(int lines);

} // namespace gavel
