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
#include <QStyleOption>

namespace gavel {
namespace {

constexpr int margin = 14;
constexpr int cardGap = 6;
constexpr int narrowView = 700;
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

const ShownLine *RowPainter::lineIn(const Cell &cell, int row) const
{
    const DiffRow &code = m_rows.row(row);
    if (!code.isCode())
        return nullptr;
    return m_lines.line(m_rows.fileOf(row), cell.side, code.line(cell.side), m_look.scrolledBy, cell.codeWidth());
}

int RowPainter::overhang(const QRect &rect, int row) const
{
    int most = 0;
    for (const Side side : {Side::Old, Side::New}) {
        const Cell cell = cellOf(rect, row, side);
        const ShownLine *line = cell.side == side ? lineIn(cell, row) : nullptr;
        if (line && line->width() >= cell.codeWidth())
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

RowPart RowPainter::partAt(const QRect &rect, int row, int x) const
{
    const DiffRow &hit = m_rows.row(row);
    const QPoint point(x, rect.center().y());
    if (hit.isCode()) {
        const Cell cell = cellOf(rect, row, x < rect.center().x() ? Side::Old : Side::New);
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
    painter.save();
    painter.setClipRect(QRect(QPoint(cell.codeLeft - 1, cell.rect.y()), cell.rect.bottomRight()), Qt::IntersectClip);
    paintCode(painter, cell, row);
    painter.restore();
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

void RowPainter::paintCode(QPainter &painter, const Cell &cell, int row) const
{
    const ShownLine *line = lineIn(cell, row);
    if (!line)
        return;
    const FileLayout &file = fileOf(row);
    const DiffRow &shown = m_rows.row(row);
    const int number = shown.line(cell.side);
    const qreal start = cell.codeLeft - m_look.scrolledBy;
    const auto xOf = [&](int column) {
        return qRound(std::clamp<qreal>(start + line->xOf(column), -1, cell.rect.right() + 2));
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
    const int length = static_cast<int>(line->text().size());
    if (isOwnSide && selection.covers(row))
        wash(selection.within(row, length), Tone::TextSelection,
             selection.byLine || row < selection.last().row ? 6 : 0);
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
    const bool unended = shown.isChange() && endsWithoutNewline(file, cell.side, number);
    if (const QString remark = unended ? Tr::tr("no newline at the end") : changes.lineEnd; !remark.isEmpty())
        paintText(painter, QRect(QPoint(xOf(length) + 10, cell.rect.y()), cell.rect.bottomRight()), remark, Face::Pill,
                  cell.side == Side::Old ? Tone::Bad : Tone::Good);
    if (m_look.focused && isOwnSide && row == selection.cursor.row && !selection.byLine)
        painter.fillRect(xOf(selection.cursor.column) - 1, cell.rect.y() + 2, 2, cell.rect.height() - 4,
                         colour(Tone::Accent));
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
    rest.setLeft(std::max(gutterWidth(file), 2 * rect.height() + 16));
    rest.setLeft(rest.left() + paintText(painter, rest, text, Face::Small, Tone::Muted) + 16);
    if (band.index < file.entry.hunks.size() && band.newLine + band.count + 5 >= file.entry.hunks[band.index].newStart)
        paintText(painter, rest, file.entry.hunks[band.index].heading, Face::SmallCode, Tone::Muted);
}

} // namespace gavel
