// SPDX-License-Identifier: MIT
#include "ui/diff/rowpainter.h"

#include "model/tr.h"
#include "ui/diff/codeline.h"
#include "ui/diff/diffwords.h"
#include "ui/theme/icons.h"
#include "ui/theme/pills.h"
#include "ui/theme/titles.h"

#include <QApplication>
#include <QPainter>
#include <QStyle>
#include <QStyleOption>

#include <algorithm>

namespace gavel {
namespace {

constexpr int margin = 14;
constexpr int cardGap = 6;
constexpr int narrowView = 700;
constexpr int fewestColumns = 12;
/// Room after the longest line, for the caret and what is said about the line's end.
constexpr int roomAfterCode = 24;

QString reviewedText()
{
    return Tr::tr("Reviewed", "of a file");
}

int boxSide()
{
    return QApplication::style()->pixelMetric(QStyle::PM_IndicatorWidth);
}

QRect reviewedRect(const QRect &header)
{
    const int width = boxSide() + 6 + textWidth(reviewedText(), Face::Body);
    return {header.right() - margin - width, header.y(), width, header.height()};
}

void paintReviewedBox(QPainter &painter, const QRect &rect, bool ticked)
{
    QStyleOptionButton box;
    box.rect = QRect(rect.x(), rect.y() + (rect.height() - boxSide()) / 2, boxSide(), boxSide());
    box.state = QStyle::State_Enabled | (ticked ? QStyle::State_On : QStyle::State_Off);
    QApplication::style()->drawPrimitive(QStyle::PE_IndicatorCheckBox, &box, &painter);
    paintText(painter, rect.adjusted(boxSide() + 6, 0, 0, 0), reviewedText(), Face::Body, Tone::Muted);
}

void paintCard(QPainter &painter, const QRect &rect, const DiffCard &card)
{
    paintBox(painter, rect, colour(Tone::Background), controlOutline(), 8);
    if (card.title.isEmpty() && card.lead.text.isEmpty())
        return;
    QRect rest = paintPill(painter, rect.adjusted(12, 0, -12, 0), card.lead);
    // The title says more than the pills, and keeps half of the room.
    QList<Pill> pills;
    int room = rest.width() / 2;
    for (const Pill &pill : card.pills) {
        room -= pillSize(pill).width();
        if (room >= 0)
            pills.append(pill);
    }
    rest = paintPillsAtRight(painter, rest, pills);
    rest.setLeft(rest.left() + paintTitle(painter, rest, card.title, Face::Body, Tone::Text) + 12);
    if (rest.width() >= textWidth(card.source, Face::Small))
        paintText(painter, rest, card.source, Face::Small, Tone::Muted, Qt::AlignRight);
}

void paintFoldedFile(QPainter &painter, const QRect &rect, const FileLayout &file, const DiffRow &row)
{
    QRect rest = rect.adjusted(margin, 0, -margin, 0);
    if (file.worst) {
        Pill findings = pillFor(*file.worst);
        findings.text = Tr::tr("%n finding(s)", nullptr, static_cast<int>(file.entry.cards.size()));
        rest = paintPillsAtRight(painter, rest, {findings});
    }
    const QString show = Tr::tr("Show", "verb");
    const int link = textWidth(show, Face::Body) + 8;
    const int taken = paintText(painter, rest.adjusted(0, 0, -link, 0), bandText(file, row), Face::Body, Tone::Muted);
    paintText(painter, rest.adjusted(taken + 8, 0, 0, 0), show, Face::Body, Tone::Accent);
}

} // namespace

RowPainter::RowPainter(const DiffDocument &document, LineCache &lines, const DiffLook &look)
    : m_document(document), m_rows(document.rows()), m_lines(lines), m_look(look)
{
    measure();
}

RowHeights RowPainter::heights()
{
    const int code = codeRowHeight(Face::Code);
    return {.code = code, .band = code + 6, .card = controlHeight() + 4 + 2 * cardGap, .header = controlHeight() + 8};
}

void RowPainter::measure()
{
    m_signWidth = textWidth(u" + "_s, Face::Code);
    const qsizetype digits = QString::number(std::max(100, m_rows.mostLines())).size();
    m_numberWidth = textWidth(QString(digits, u'0'), Face::SmallCode) + 12;
}

const FileLayout &RowPainter::fileOf(int row) const
{
    return m_rows.file(m_rows.fileOf(row));
}

int RowPainter::gutterWidth(const FileLayout &file) const
{
    return (file.split ? 1 : 2) * m_numberWidth + m_signWidth;
}

RowPainter::Cell RowPainter::cellOf(const QRect &rect, int row, Side wanted) const
{
    const FileLayout &file = fileOf(row);
    Cell cell{file.sideOf(m_rows.row(row), wanted), rect};
    if (file.split && cell.side == Side::Old)
        cell.rect.setWidth(rect.width() / 2);
    else if (file.split)
        cell.rect.setLeft(rect.x() + rect.width() / 2);
    cell.codeLeft = cell.rect.x() + gutterWidth(file);
    return cell;
}

QList<LinePart> RowPainter::partsIn(const Cell &cell, int row) const
{
    const QString code = m_document.line(m_rows.fileOf(row), cell.side, m_rows.row(row).line(cell.side));
    QList<LinePart> parts = wrapLine(code, fileOf(row).wrapColumns());
    if (parts.isEmpty())
        parts.append(ShownLine::partInView(code.size(), m_look.scrolledBy, cell.codeWidth()));
    return parts;
}

const ShownLine *RowPainter::lineOf(const Cell &cell, int row, const LinePart &part) const
{
    const DiffRow &code = m_rows.row(row);
    return code.isCode() ? m_lines.line(m_rows.fileOf(row), cell.side, code.line(cell.side), part) : nullptr;
}

const ShownLine *RowPainter::lineIn(const Cell &cell, int row, int column) const
{
    const QList<LinePart> parts = partsIn(cell, row);
    const auto holds = [column](const LinePart &part) { return column < part.range.end; };
    return lineOf(cell, row, *std::find_if(parts.begin(), parts.end() - 1, holds));
}

int RowPainter::columnAt(const Cell &cell, int row, const QPoint &point) const
{
    const QList<LinePart> parts = partsIn(cell, row);
    const int under = (point.y() - cell.rect.y()) / m_document.input().heights.code;
    const ShownLine *line = lineOf(cell, row, parts[std::clamp<qsizetype>(under, 0, parts.size() - 1)]);
    return line ? line->columnAt(point.x() - cell.codeLeft + m_look.scrolledBy) : 0;
}

WrapColumns RowPainter::columnsIn(int width) const
{
    const auto fit = [](int room) {
        return std::max(fewestColumns, static_cast<int>((room - 4) / ShownLine::pitch()));
    };
    return {fit(width - 2 * m_numberWidth - m_signWidth), fit(width / 2 - m_numberWidth - m_signWidth)};
}

int RowPainter::overhang(const QRect &rect, int row) const
{
    int most = 0;
    for (const Side side : {Side::Old, Side::New}) {
        const Cell cell = cellOf(rect, row, side);
        const ShownLine *line = cell.side == side ? lineIn(cell, row, 0) : nullptr;
        const bool wraps = line && fileOf(row).wrapColumns() > 0 && line->text().size() <= longestWrappedLine;
        if (line && !wraps && line->width() >= cell.codeWidth())
            most = std::max(most, qRound(std::min(line->width(), 1e9)) + roomAfterCode - cell.codeWidth());
    }
    return most;
}

QRect RowPainter::unfoldButton(const QRect &rect, int row, RowPart which) const
{
    const DiffRow &fold = m_rows.row(row);
    const bool down = which == RowPart::UnfoldDown;
    // There must be code on that side to go on from.
    if (down ? fold.newLine == 1 : fold.newLine + fold.count > fileOf(row).newLines)
        return {};
    const int width = rect.height() + 4;
    return {rect.x() + 4 + (down || fold.newLine == 1 ? 0 : width), rect.y(), width, rect.height()};
}

QRect RowPainter::addButton(const Cell &cell) const
{
    const int side = std::min(m_document.input().heights.code - 2, m_signWidth - 6);
    return {cell.codeLeft - m_signWidth + 3, cell.rect.y() + (m_document.input().heights.code - side) / 2, side, side};
}

RowPart RowPainter::partAt(const QRect &rect, int row, int x) const
{
    const DiffRow &hit = m_rows.row(row);
    const QPoint point(x, rect.center().y());
    if (hit.isCode()) {
        const Cell cell = cellOf(rect, row, x < rect.center().x() ? Side::Old : Side::New);
        if (const QRect add = addButton(cell);
            m_look.reviewable && hit.line(cell.side) > 0 && x >= add.left() && x <= add.right())
            return RowPart::Add;
        return x < cell.codeLeft - m_signWidth / 3 ? RowPart::Gutter : RowPart::Code;
    }
    for (const RowPart button : {RowPart::UnfoldDown, RowPart::UnfoldUp}) {
        if (hit.kind == RowKind::Fold && unfoldButton(rect, row, button).contains(point))
            return button;
    }
    const bool hasBox = hit.kind == RowKind::FileHeader && m_look.reviewable && fileOf(row).entry.inChange;
    return hasBox && reviewedRect(rect).contains(point) ? RowPart::Reviewed : RowPart::Whole;
}

QRect RowPainter::cardRect(const QRect &rect, int row) const
{
    return rect.adjusted(rect.width() < narrowView ? margin : gutterWidth(fileOf(row)), cardGap, -margin, -cardGap);
}

void RowPainter::paint(QPainter &painter, const QRect &rect, int row) const
{
    const FileLayout &file = fileOf(row);
    const DiffRow &shown = m_rows.row(row);
    if (shown.isCode()) {
        paintCell(painter, cellOf(rect, row, Side::New), row);
        if (file.split) {
            const Cell before = cellOf(rect, row, Side::Old);
            paintCell(painter, before, row);
            painter.fillRect(before.rect.right(), rect.y(), 1, rect.height(), colour(Tone::Hairline));
        }
    } else if (shown.kind == RowKind::Card) {
        paintCard(painter, cardRect(rect, row),
                  m_look.wording ? m_look.wording(file.cards[shown.index].key) : DiffCard());
    } else if (shown.kind == RowKind::FileHeader) {
        paintHeader(painter, rect, file);
    } else if (shown.kind == RowKind::FoldedFile) {
        paintFoldedFile(painter, rect, file, shown);
    } else {
        paintBand(painter, rect, row);
    }
    if (row == m_look.selection.cursor.row) {
        const QRect around = shown.isCode() ? cellOf(rect, row, m_look.selection.side).rect : rect;
        paintBox(painter, around, Qt::transparent,
                 m_look.focused ? colour(Tone::Accent) : mix(Tone::Hairline, Tone::Accent, 0.5F), 0);
    }
}

void RowPainter::paintHeader(QPainter &painter, const QRect &rect, const FileLayout &file) const
{
    painter.fillRect(rect.x(), rect.y(), rect.width(), 2, controlOutline());
    paintHairlines(painter, rect, Qt::BottomEdge);
    QRect rest = rect.adjusted(margin, 1, -margin, 0);
    paintMark(painter, QRect(rest.x(), rest.y(), 10, rest.height()),
              file.folding == Folding::None ? Mark::Down : Mark::Right, Tone::Muted);
    rest.setLeft(rest.left() + 18);
    if (m_look.reviewable && file.entry.inChange) {
        paintReviewedBox(painter, reviewedRect(rect), file.entry.reviewed);
        rest.setRight(reviewedRect(rect).left() - 12);
    }
    if (const Pill pill = m_document.input().labels.files.value(file.path()); !pill.text.isEmpty())
        rest = paintPillsAtRight(painter, rest, {pill});
    const auto write = [&](const QString &text, Face face, Tone tone, int spare) {
        if (!text.isEmpty())
            rest.setLeft(
                rest.left() + 8
                + paintText(painter, rest.adjusted(0, 0, -spare, 0), text, face, tone, Qt::AlignLeft, Qt::ElideMiddle));
    };
    const QString added = addedText(file.added);
    const QString removed = removedText(file.removed);
    write(fileTitle(file.path()), Face::Strong, Tone::Text, textWidth(added + removed, Face::Body) + 20);
    write(added, Face::Body, Tone::Good, 0);
    write(removed, Face::Body, Tone::Bad, 0);
}

void RowPainter::paintBand(QPainter &painter, const QRect &rect, int row) const
{
    const FileLayout &file = fileOf(row);
    const DiffRow &band = m_rows.row(row);
    const QString text = bandText(file, band);
    if (band.kind == RowKind::MoreCards) {
        paintText(painter, QRect(QPoint(cardRect(rect, row).x() + 12, rect.y()), rect.bottomRight()), text, Face::Small,
                  Tone::Accent);
        return;
    }
    const bool isFold = band.kind == RowKind::Fold;
    painter.fillRect(rect, colour(isFold && m_look.selection.covers(row) ? Tone::TextSelection : Tone::Pane));
    if (isFold && isHovered(rect)) {
        const RowPart part = partAt(rect, row, m_look.pointer.value_or(QPoint()).x());
        painter.fillRect(part == RowPart::Whole ? rect : unfoldButton(rect, row, part), colour(Tone::Selection));
    }
    QRect rest = rect.adjusted(margin, 0, -margin, 0);
    if (band.kind == RowKind::Note) {
        paintIcon(painter, QRect(rest.x(), rest.y(), iconSide(), rest.height()), Icon::Info);
        paintText(painter, rest.adjusted(iconSide() + 6, 0, 0, 0), text, Face::Small, Tone::Text);
        return;
    }
    if (!isFold) {
        paintText(painter, rest, text, Face::Small, Tone::Accent);
        return;
    }
    for (const RowPart which : {RowPart::UnfoldDown, RowPart::UnfoldUp}) {
        if (const QRect button = unfoldButton(rect, row, which); !button.isNull())
            paintMark(painter, button, which == RowPart::UnfoldDown ? Mark::Down : Mark::Up, Tone::Accent);
    }
    if (band.count == file.newLines)
        paintMark(painter, QRect(rect.x() + 4, rect.y(), rect.height() + 4, rect.height()), Mark::Unfold, Tone::Accent);
    rest.setLeft(std::max(gutterWidth(file), 2 * rect.height() + 16));
    rest.setLeft(rest.left() + paintText(painter, rest, text, Face::Small, Tone::Muted) + 16);
    if (band.index < file.entry.hunks.size() && band.newLine + band.count + 5 >= file.entry.hunks[band.index].newStart)
        paintText(painter, rest, file.entry.hunks[band.index].heading, Face::SmallCode, Tone::Muted);
}

} // namespace gavel
