// SPDX-License-Identifier: MIT
#include "model/tr.h"
#include "ui/diff/rowpainter.h"

#include <QFontMetrics>
#include <QPainter>

#include <algorithm>

// The part of RowPainter that paints lines of code.

namespace gavel {
namespace {

Tone groundOf(const DiffRow &row, Side side)
{
    if (row.line(side) == 0)
        return Tone::Pane;
    if (!row.isChange())
        return Tone::Background;
    return side == Side::Old ? Tone::RemovedLine : Tone::AddedLine;
}

bool endsWithoutNewline(const FileLayout &file, Side side, int line)
{
    if (!file.entry.facts)
        return false;
    const VersionFacts &version = side == Side::Old ? file.entry.facts->before : file.entry.facts->after;
    return version.kind == VersionKind::Text && version.lacksFinalNewline && line == version.lines;
}

QString remarkOnEnd(const FileLayout &file, const DiffRow &row, Side side, const LineChanges &changes)
{
    return row.isChange() && endsWithoutNewline(file, side, row.line(side)) ? Tr::tr("no newline at the end")
                                                                            : changes.lineEnd;
}

bool holdsCaret(const DiffSelection &selection, int row, TextRange part, bool endsTheLine)
{
    const int column = selection.cursor.column;
    return row == selection.cursor.row && !selection.byLine && column >= part.start
           && (column < part.end || endsTheLine);
}

} // namespace

bool RowPainter::isMarked(const FileLayout &file, const DiffRow &row, Side side) const
{
    const Anchor &marked = m_look.marked;
    const int line = row.line(marked.side);
    return marked.line > 0 && line >= marked.line && line <= std::max(marked.line, marked.endLine)
           && (!file.split || side == marked.side) && file.path() == marked.path;
}

void RowPainter::paintCell(QPainter &painter, const Cell &cell, int row) const
{
    const DiffRow &shown = m_rows.row(row);
    painter.fillRect(cell.rect, colour(groundOf(shown, cell.side)));
    if (shown.line(cell.side) == 0)
        return;
    const DiffSelection &selection = m_look.selection;
    if (selection.byLine && selection.covers(row) && fileOf(row).sideOf(shown, selection.side) == cell.side)
        painter.fillRect(cell.rect.x(), cell.rect.y(), cell.codeLeft - m_signWidth - cell.rect.x() + 2,
                         cell.rect.height(), colour(Tone::TextSelection));
    paintGutter(painter, cell, row);
    const int step = m_document.input().heights.code;
    for (const LinePart &part : partsIn(cell, row)) {
        Cell strip = cell;
        strip.rect = QRect(cell.rect.x(), cell.rect.y() + part.row * step, cell.rect.width(), step);
        if (!strip.rect.intersects(painter.window()))
            continue;
        // Without it, a row that goes on would pass for a line with its own indentation.
        if (part.row > 0)
            paintMark(painter, addButton(strip).adjusted(5, 5, -5, -5), Mark::Turn, Tone::Muted);
        painter.save();
        painter.setClipRect(QRect(QPoint(cell.codeLeft - 1, strip.rect.y()), strip.rect.bottomRight()),
                            Qt::IntersectClip);
        paintCode(painter, strip, row, part);
        painter.restore();
    }
    if (m_look.reviewable && isHovered(cell.rect)) {
        const QRect add = addButton(cell);
        paintBox(painter, add, colour(Tone::Accent), colour(Tone::Accent), 4);
        paintText(painter, add, u"+"_s, Face::Strong, Tone::OnAccent, Qt::AlignHCenter, Qt::ElideNone);
    }
}

void RowPainter::paintGutter(QPainter &painter, const Cell &cell, int row) const
{
    const FileLayout &file = fileOf(row);
    const DiffRow &shown = m_rows.row(row);
    const bool marked = isMarked(file, shown, cell.side);
    if (marked)
        painter.fillRect(cell.rect.x(), cell.rect.y(), 3, cell.rect.height(), colour(Tone::Accent));
    painter.setFont(fontFor(Face::SmallCode));
    painter.setPen(colour(marked ? Tone::Text : Tone::Muted));
    const QFontMetrics metrics = painter.fontMetrics();
    const int baseline = cell.rect.y() + 1 + QFontMetrics(fontFor(Face::Code)).ascent();
    int right = cell.rect.x();
    for (const Side side : {Side::Old, Side::New}) {
        if (file.split && side != cell.side)
            continue;
        right += m_numberWidth;
        if (const QString number = QString::number(shown.line(side)); shown.line(side) > 0)
            painter.drawText(right - metrics.horizontalAdvance(number), baseline, number);
    }
    if (shown.isChange()) {
        const QString sign = cell.side == Side::Old ? u"−"_s : u"+"_s;
        painter.setPen(colour(cell.side == Side::Old ? Tone::Bad : Tone::Good));
        painter.drawText(right + (m_signWidth - metrics.horizontalAdvance(sign)) / 2, baseline, sign);
    }
}

void RowPainter::paintCode(QPainter &painter, const Cell &cell, int row, const LinePart &part) const
{
    const ShownLine *line = lineOf(cell, row, part);
    if (!line)
        return;
    const int length = static_cast<int>(line->text().size());
    const TextRange own = part.wrapped ? part.range : TextRange{0, length};
    const FileLayout &file = fileOf(row);
    const DiffRow &shown = m_rows.row(row);
    const int number = shown.line(cell.side);
    const qreal start = cell.codeLeft - m_look.scrolledBy;
    const auto xOf = [&](int column) {
        return qRound(
            std::clamp<qreal>(start + line->xOf(std::clamp(column, own.start, own.end)), -1, cell.rect.right() + 2));
    };
    const auto wash = [&](TextRange range, Tone tone, int more = 0) {
        const auto [left, right] = std::minmax({xOf(range.start), xOf(range.end)});
        const QRect area(left, cell.rect.y(), right - left + more, cell.rect.height());
        painter.fillRect(area, colour(tone));
        return area;
    };

    const LineChanges changes =
        shown.isChange() ? m_lines.changes(m_rows.fileOf(row), shown, cell.side) : LineChanges();
    for (const TextRange &words : changes.words)
        wash(words, cell.side == Side::Old ? Tone::RemovedWord : Tone::AddedWord);
    const DiffSelection &selection = m_look.selection;
    const bool isOwnSide = file.sideOf(shown, selection.side) == cell.side;
    const bool isLast = own.end == length;
    if (isOwnSide && selection.covers(row))
        wash(selection.within(row, length), Tone::TextSelection,
             isLast && (selection.byLine || row < selection.last().row) ? 6 : 0);
    if (shown.isChange() || !m_look.query.changesOnly) {
        const std::optional<CodeMatch> &at = m_look.match;
        const bool hasCurrent = at && at->side == cell.side && at->line == number && at->path == file.path();
        for (const TextRange &match : m_look.query.matchesIn(line->text(), line->part())) {
            if (hasCurrent && at->column == match.start)
                paintBox(painter, wash(match, Tone::FindCurrent), Qt::transparent, colour(Tone::Text), 2);
            else
                wash(match, Tone::FindMatch);
        }
    }

    painter.setPen(colour(Tone::Text));
    line->draw(painter, QPointF(start, cell.rect.y()));
    if (const QString remark = remarkOnEnd(file, shown, cell.side, changes); isLast && !remark.isEmpty())
        paintText(painter, QRect(QPoint(xOf(length) + 10, cell.rect.y()), cell.rect.bottomRight()), remark, Face::Pill,
                  cell.side == Side::Old ? Tone::Bad : Tone::Good);
    if (m_look.focused && isOwnSide && holdsCaret(selection, row, own, isLast))
        painter.fillRect(xOf(selection.cursor.column) - 1, cell.rect.y() + 2, 2, cell.rect.height() - 4,
                         colour(Tone::Accent));
}

} // namespace gavel
