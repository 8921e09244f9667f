// SPDX-License-Identifier: MIT
#pragma once

#include "ui/diff/diffsearch.h"
#include "ui/diff/diffselection.h"
#include "ui/diff/linecache.h"

#include <functional>

class QPainter;

namespace gavel {

/// All that a row's look depends on, besides the document.
struct DiffLook {
    int scrolledBy = 0;
    DiffSelection selection;
    bool focused = false;
    Anchor marked; ///< the lines that the user was led to
    CodeQuery query;
    std::optional<CodeMatch> match; ///< the one that the user is at
    bool reviewable = false;        ///< headers have a box to tick, and lines a button to add a finding
    std::optional<QPoint> pointer;  ///< the mouse, while it hovers
    std::function<DiffCard(const QString &key)> wording;
};

enum class RowPart { Whole, Gutter, Add, Code, UnfoldDown, UnfoldUp, Reviewed };

/// The measures and the look of a diff's rows. DiffView decides which to paint, and where.
class RowPainter {
public:
    RowPainter(const DiffDocument &document, LineCache &lines, const DiffLook &look);

    [[nodiscard]] static RowHeights heights();
    /// Call it when the font or the rows have changed.
    void measure();

    /// The part of a row of code that shows one version.
    struct Cell {
        Side side = Side::New;
        QRect rect;
        int codeLeft = 0;

        [[nodiscard]] int codeWidth() const { return rect.right() + 1 - codeLeft; }
    };
    [[nodiscard]] Cell cellOf(const QRect &rect, int row, Side wanted) const;
    /// The part of the cell's line that holds the column. Null where it has no line, or its text has not been read.
    [[nodiscard]] const ShownLine *lineIn(const Cell &cell, int row, int column) const;
    [[nodiscard]] int columnAt(const Cell &cell, int row, const QPoint &point) const;
    [[nodiscard]] WrapColumns columnsIn(int width) const;
    /// How far the row's code would have to scroll to show its end.
    [[nodiscard]] int overhang(const QRect &rect, int row) const;
    [[nodiscard]] RowPart partAt(const QRect &rect, int row, int x) const;
    /// Where a card stands within its row.
    [[nodiscard]] QRect cardRect(const QRect &rect, int row) const;

    void paint(QPainter &painter, const QRect &rect, int row) const;

private:
    [[nodiscard]] const FileLayout &fileOf(int row) const;
    [[nodiscard]] int gutterWidth(const FileLayout &file) const;
    /// At least one.
    [[nodiscard]] QList<LinePart> partsIn(const Cell &cell, int row) const;
    [[nodiscard]] const ShownLine *lineOf(const Cell &cell, int row, const LinePart &part) const;
    [[nodiscard]] QRect addButton(const Cell &cell) const;
    [[nodiscard]] bool isHovered(const QRect &rect) const { return m_look.pointer && rect.contains(*m_look.pointer); }
    [[nodiscard]] QRect unfoldButton(const QRect &rect, int row, RowPart which) const;
    [[nodiscard]] bool isMarked(const FileLayout &file, const DiffRow &row, Side side) const;
    void paintCell(QPainter &painter, const Cell &cell, int row) const;
    void paintGutter(QPainter &painter, const Cell &cell, int row) const;
    void paintCode(QPainter &painter, const Cell &cell, int row, const LinePart &part) const;
    void paintHeader(QPainter &painter, const QRect &rect, const FileLayout &file) const;
    void paintBand(QPainter &painter, const QRect &rect, int row) const;

    const DiffDocument &m_document;
    const DiffLayout &m_rows;
    LineCache &m_lines;
    const DiffLook &m_look;
    int m_signWidth = 0;
    int m_numberWidth = 0;
};

} // namespace gavel
