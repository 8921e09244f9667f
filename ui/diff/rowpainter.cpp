// SPDX-License-Identifier: MIT
#include "ui/diff/rowpainter.h"

#include "model/tr.h"
#include "ui/diff/codeline.h"
#include "ui/theme/titles.h"
#include "ui/widgets/layouts.h"

#include <QPainter>

namespace gavel {
namespace {

constexpr int margin = 14;
constexpr int cardGap = 6;

void paintHeader(QPainter &painter, const QRect &rect, const ChangedFile &file, const Pill &pill)
{
    paintHairlines(painter, rect, rect.y() > 0 ? Qt::TopEdge | Qt::BottomEdge : Qt::BottomEdge);
    QRect rest = rect.adjusted(margin, 0, -margin, 0);
    if (!pill.text.isEmpty())
        rest = paintPillsAtRight(painter, rest, {pill});
    const auto write = [&](const QString &text, Face face, Tone tone) {
        if (!text.isEmpty())
            rest.setLeft(rest.left() + paintText(painter, rest, text, face, tone, Qt::AlignLeft, Qt::ElideMiddle) + 8);
    };
    write(file.path, Face::Strong, Tone::Text);
    write(addedText(file.added()), Face::Body, Tone::Good);
    write(removedText(file.removed()), Face::Body, Tone::Bad);
}

} // namespace

RowPainter::RowPainter(const DiffContent &content, Highlighter &highlighter)
    : m_content(content), m_highlighter(highlighter), m_rowHeight(codeRowHeight(Face::Code)),
      m_cardHeight(controlHeight() + 4 + 2 * cardGap), m_headerHeight(paneBarHeight()),
      m_signWidth(textWidth(u" + "_s, Face::Code))
{
}

void RowPainter::measure()
{
    qsizetype lines = 100;
    int columns = 0;
    for (const DiffFile &file : m_content.files) {
        for (const SourceText *source : {&file.text.before, &file.text.after}) {
            lines = std::max(lines, source->lines.size());
            for (const QString &line : source->lines)
                columns = std::max(columns, codeColumns(line));
        }
    }
    m_numberWidth = textWidth(QString::number(lines), Face::SmallCode) + 12;
    m_codeWidth = qRound(columns * QFontMetricsF(fontFor(Face::Code)).horizontalAdvance(u'0')) + margin;
}

int RowPainter::heightOf(RowKind kind) const
{
    switch (kind) {
    case RowKind::FileHeader: return m_headerHeight;
    case RowKind::Card: return m_cardHeight;
    case RowKind::Note:
    case RowKind::HunkLabel:
    case RowKind::Fold: return m_rowHeight + 4;
    default: return m_rowHeight;
    }
}

QRect RowPainter::cardRect(const QRect &rowRect) const
{
    return rowRect.adjusted(rowRect.width() < 700 ? margin : gutterWidth(), cardGap, -margin, -cardGap);
}

void RowPainter::paint(QPainter &painter, const QRect &rect, const DiffRow &row, const Look &look) const
{
    if (row.isCode()) {
        paintCode(painter, rect, row, look);
        return;
    }
    const bool band = row.kind != RowKind::Card && row.kind != RowKind::FileHeader;
    painter.fillRect(rect, colour(look.selected ? Tone::Selection : band ? Tone::Pane : Tone::Background));
    if (row.kind == RowKind::Card) {
        paintCard(painter, cardRect(rect), m_content.cards[row.card]);
    } else if (row.kind == RowKind::FileHeader) {
        const ChangedFile &file = m_content.files[row.file].change;
        paintHeader(painter, rect, file, m_content.labels.files.value(file.path));
    } else {
        const bool folds = row.kind == RowKind::Fold;
        paintMark(painter, QRect(margin, rect.y(), 10, rect.height()), folds ? Mark::Unfold : Mark::None, Tone::Muted);
        paintText(painter, rect.adjusted(margin + (folds ? 16 : 0), 0, -margin, 0), m_content.textOf(row), Face::Small,
                  row.kind == RowKind::HunkLabel ? Tone::Accent : Tone::Muted);
    }
}

void RowPainter::paintCode(QPainter &painter, const QRect &rect, const DiffRow &row, const Look &look) const
{
    const bool added = row.kind == RowKind::Added;
    const Tone ground = !row.isChange() ? Tone::Background : added ? Tone::AddedLine : Tone::RemovedLine;
    painter.fillRect(rect, colour(look.selected ? Tone::Selection : ground));
    if (look.marked)
        painter.fillRect(0, rect.y(), 3, rect.height(), colour(Tone::Accent));

    QRect cell(0, rect.y(), m_numberWidth, rect.height());
    for (const int number : {row.oldLine, row.newLine}) {
        if (number > 0)
            paintText(painter, cell, QString::number(number), Face::SmallCode, look.marked ? Tone::Text : Tone::Muted,
                      Qt::AlignRight);
        cell.translate(m_numberWidth, 0);
    }
    cell.setWidth(m_signWidth);
    if (row.isChange())
        paintText(painter, cell, added ? u"+"_s : u"-"_s, Face::Code, Tone::Muted, Qt::AlignHCenter);

    const int line = row.kind == RowKind::Removed ? row.oldLine : row.newLine;
    const LineSpans spans = m_highlighter.spansOf(m_content.sourceOf(row)).value_or(FileSpans()).value(line - 1);
    painter.save();
    painter.setClipRect(rect.adjusted(gutterWidth(), 0, 0, 0), Qt::IntersectClip);
    painter.setPen(colour(Tone::Text));
    layOutCode(m_content.textOf(row), spans, Face::Code)
        ->draw(&painter, QPointF(gutterWidth() - look.scrolledBy, rect.y()));
    painter.restore();
}

void RowPainter::paintCard(QPainter &painter, const QRect &rect, const DiffCard &card) const
{
    paintBox(painter, rect, colour(Tone::Background), controlOutline(), 8);
    QRect rest = paintPillsAtRight(painter, paintPill(painter, rect.adjusted(12, 0, -12, 0), card.lead), card.pills);
    rest.setLeft(rest.left() + paintTitle(painter, rest, card.title, Face::Body, Tone::Text) + 12);
    if (rest.width() >= textWidth(card.source, Face::Small))
        paintText(painter, rest, card.source, Face::Small, Tone::Muted, Qt::AlignRight);
}

QString addedText(int lines)
{
    return lines > 0 ? u"+%1"_s.arg(lines) : QString();
}

QString removedText(int lines)
{
    return lines > 0 ? u"−%1"_s.arg(lines) : QString();
}

} // namespace gavel
