// SPDX-License-Identifier: MIT
#pragma once

#include "ui/diff/highlighter.h"
#include "ui/diff/linewrap.h"

#include <memory>

class QPainter;
class QTextLayout;

namespace gavel {

/// A line of untrusted code, or one row of it if it wraps. Of a very long line only the part in view is laid out, and
/// the rest is taken to have one column for each character. Columns count the line's own UTF-16 units.
class ShownLine {
public:
    ShownLine(QString line, const LineSpans &spans, const LinePart &part);
    ~ShownLine();

    /// The part to lay out, of a line of that length which is scrolled so far in so wide a view.
    [[nodiscard]] static LinePart partInView(qsizetype length, int scrolledBy, int width);
    /// The width of a column.
    [[nodiscard]] static qreal pitch();

    [[nodiscard]] const QString &text() const { return m_line; }
    [[nodiscard]] TextRange part() const { return m_part; }
    /// Which row of a wrapped line it is.
    [[nodiscard]] int row() const { return m_row; }
    [[nodiscard]] qreal xOf(int column) const;
    [[nodiscard]] int columnAt(qreal x) const;
    [[nodiscard]] qreal width() const;
    void draw(QPainter &painter, const QPointF &start) const;

private:
    /// Hidden characters are spelled out, which shifts all that follows them.
    [[nodiscard]] int positionOf(int column) const;

    QString m_line;
    TextRange m_part;
    int m_row;
    qreal m_pitch;
    qreal m_left;
    QList<int> m_positions; ///< for each column of the part, and its end; empty if none is shifted
    std::unique_ptr<QTextLayout> m_layout;
};

} // namespace gavel
