// SPDX-License-Identifier: MIT
#include "ui/diff/diffview.h"

#include "model/tr.h"

#include <QClipboard>
#include <QGuiApplication>
#include <QKeyEvent>
#include <QLayout>
#include <QPainter>
#include <QScrollBar>

#include <algorithm>

namespace gavel {

DiffView::DiffView(Highlighter &highlighter, bool withHeaders)
    : m_content{.withHeaders = withHeaders}, m_painter(m_content, highlighter)
{
    setFrameShape(QFrame::NoFrame);
    setAccessibleName(Tr::tr("Diff"));
    viewport()->setMouseTracking(true);
    verticalScrollBar()->setSingleStep(m_painter.heightOf(RowKind::Context));
    horizontalScrollBar()->setSingleStep(24);
    connect(&highlighter, &Highlighter::coloured, viewport(), qOverload<>(&QWidget::update));
}

void DiffView::setFiles(const QList<DiffFile> &files)
{
    m_content.files = files;
    m_content.unfolded.clear();
    m_marked = {};
    m_cursor = m_selectionStart = -1;
    m_painter.measure();
    rebuildRows();
    verticalScrollBar()->setValue(0);
    horizontalScrollBar()->setValue(0);
}

void DiffView::setCards(const QList<DiffCard> &cards, const QString &openKey, QWidget *openCard)
{
    if (m_openCard) {
        if (m_openCard->isAncestorOf(focusWidget()) && focusWidget()->hasFocus())
            setFocus();
        m_openCard->hide();
        m_openCard->deleteLater();
    }
    m_content.cards = cards;
    m_openKey = openKey;
    m_openCard = openCard;
    if (openCard) {
        openCard->setParent(viewport());
        openCard->setCursor(Qt::ArrowCursor);
        openCard->setAttribute(Qt::WA_NoMousePropagation);
        openCard->show();
    }
    rebuildRows();
}

void DiffView::setLabels(const DiffLabels &labels)
{
    m_content.labels = labels;
    rebuildRows();
}

void DiffView::rebuildRows()
{
    m_rows = m_content.rows();
    const auto open = std::ranges::find_if(m_rows, [this](const DiffRow &row) {
        return m_openCard && row.kind == RowKind::Card && m_content.cards[row.card].key == m_openKey;
    });
    m_openRow = open == m_rows.end() ? -1 : static_cast<int>(open - m_rows.begin());
    m_cursor = m_selectionStart = std::min<int>(m_cursor, m_rows.size() - 1);
    measureRows();
}

void DiffView::measureRows()
{
    const QSize room = viewport()->size();
    m_tops = {0};
    for (int row = 0; row < m_rows.size(); ++row) {
        int height = m_painter.heightOf(m_rows[row].kind);
        if (row == m_openRow) {
            const QRect card = m_painter.cardRect(QRect(0, 0, room.width(), height));
            const int wanted = m_openCard->heightForWidth(card.width());
            height += (wanted > 0 ? wanted : m_openCard->sizeHint().height()) - card.height();
        }
        m_tops.append(m_tops.constLast() + height);
    }
    verticalScrollBar()->setPageStep(room.height());
    verticalScrollBar()->setRange(0, std::max(0, m_tops.constLast() - room.height()));
    horizontalScrollBar()->setPageStep(room.width());
    horizontalScrollBar()->setRange(0, std::max(0, m_painter.gutterWidth() + m_painter.codeWidth() - room.width()));
    placeOpenCard();
    viewport()->update();
}

void DiffView::placeOpenCard()
{
    if (!m_openCard)
        return;
    m_openCard->setVisible(m_openRow >= 0);
    if (m_openRow >= 0)
        m_openCard->setGeometry(m_painter.cardRect(rowRect(m_openRow)));
}

QRect DiffView::rowRect(int row) const
{
    return {0, m_tops[row] - verticalScrollBar()->value(), viewport()->width(), m_tops[row + 1] - m_tops[row]};
}

int DiffView::rowAt(int y) const
{
    const auto next = std::ranges::upper_bound(m_tops, y + verticalScrollBar()->value());
    return next == m_tops.end() ? -1 : static_cast<int>(next - m_tops.begin()) - 1;
}

void DiffView::revealOpenCard()
{
    if (m_openRow < 0)
        return;
    m_marked = m_content.cards[m_rows[m_openRow].card].place;
    m_cursor = m_selectionStart = m_openRow;
    scrollToRows(std::max(0, m_openRow - 3), m_openRow);
}

void DiffView::reveal(const Anchor &place)
{
    m_marked = place;
    m_content.unfolded.append({place.path, place.side, place.line - 5, std::max(place.line, place.endLine) + 5});
    rebuildRows();
    const auto found = std::ranges::find_if(m_rows, [&](const DiffRow &row) {
        return place.line > 0 ? isMarked(row) : m_content.files[row.file].change.path == place.path;
    });
    if (found != m_rows.end()) {
        const int row = static_cast<int>(found - m_rows.begin());
        scrollToRows(row, row);
        moveCursor(row);
    }
}

bool DiffView::isMarked(const DiffRow &row) const
{
    const int line = row.line(m_marked.side);
    return row.isCode() && m_marked.line > 0 && line >= m_marked.line
           && line <= std::max(m_marked.line, m_marked.endLine)
           && m_content.files[row.file].change.path == m_marked.path;
}

bool DiffView::stepHunk(int direction)
{
    const auto startsHunk = [this](int row) {
        int before = row - 1;
        while (before >= 0 && m_rows[before].kind == RowKind::Card)
            --before;
        return m_rows[row].isChange() && (before < 0 || !m_rows[before].isChange());
    };
    for (int row = m_cursor + direction; row >= 0 && row < m_rows.size(); row += direction) {
        if (startsHunk(row)) {
            scrollToRows(row, std::min<int>(row + 5, m_rows.size() - 1));
            moveCursor(row);
            return true;
        }
    }
    return false;
}

void DiffView::enterFrom(int direction)
{
    m_cursor = direction > 0 ? -1 : m_rows.size();
    if (!stepHunk(direction))
        m_cursor = m_selectionStart = -1;
}

void DiffView::scrollToRows(int first, int last)
{
    const int height = viewport()->height();
    if (rowRect(first).top() < 0 || rowRect(last).bottom() >= height) {
        const int spare = std::max(0, height - (m_tops[last + 1] - m_tops[first]));
        verticalScrollBar()->setValue(m_tops[first] - spare / 3);
    }
    viewport()->update();
}

void DiffView::moveCursor(int row, bool extend)
{
    if (m_rows.isEmpty())
        return;
    m_cursor = std::clamp<int>(row, 0, m_rows.size() - 1);
    if (!extend || m_selectionStart < 0)
        m_selectionStart = m_cursor;
    const int lowest = m_tops[m_cursor + 1] - viewport()->height();
    verticalScrollBar()->setValue(std::min(m_tops[m_cursor], std::max(verticalScrollBar()->value(), lowest)));
    setAccessibleDescription(m_content.spoken(m_rows[m_cursor]));
    viewport()->update();
}

void DiffView::activate(int row)
{
    const DiffRow chosen = m_rows.value(row);
    if (chosen.kind == RowKind::Card) {
        emit cardActivated(QString(m_content.cards[chosen.card].key));
    } else if (chosen.kind == RowKind::Fold) {
        m_content.unfolded.append(
            {m_content.files[chosen.file].change.path, Side::New, chosen.newLine, chosen.newLine + chosen.folded - 1});
        rebuildRows();
    }
}

std::optional<Anchor> DiffView::selectedLines() const
{
    for (const Side side : {Side::New, Side::Old}) {
        std::optional<Anchor> lines;
        for (int row = std::max(0, std::min(m_cursor, m_selectionStart)); row <= std::max(m_cursor, m_selectionStart);
             ++row) {
            const int line = m_rows[row].isCode() ? m_rows[row].line(side) : 0;
            if (line > 0)
                lines = Anchor{m_content.files[m_rows[row].file].change.path, side, lines ? lines->line : line, line};
        }
        if (lines)
            return lines;
    }
    return m_marked.line > 0 ? std::optional(m_marked) : std::nullopt;
}

void DiffView::copySelection() const
{
    QStringList lines;
    for (int row = std::max(0, std::min(m_cursor, m_selectionStart)); row <= std::max(m_cursor, m_selectionStart);
         ++row) {
        if (m_rows[row].isCode())
            lines.append(m_content.textOf(m_rows[row]));
    }
    if (!lines.isEmpty())
        QGuiApplication::clipboard()->setText(lines.join(u'\n'));
}

void DiffView::paintEvent(QPaintEvent *event)
{
    QPainter painter(viewport());
    const auto [first, last] = std::minmax(m_cursor, m_selectionStart);
    for (int row = rowAt(event->rect().top()); row >= 0 && row < m_rows.size(); ++row) {
        const QRect rect = rowRect(row);
        if (rect.top() > event->rect().bottom())
            break;
        if (row == m_openRow)
            continue;
        m_painter.paint(painter, rect, m_rows[row],
                        {.scrolledBy = horizontalScrollBar()->value(),
                         .selected = first != last && row >= first && row <= last,
                         .marked = isMarked(m_rows[row])});
        if (row == m_cursor)
            paintBox(painter, rect, Qt::transparent,
                     hasFocus() ? colour(Tone::Accent) : mix(Tone::Hairline, Tone::Accent, 0.5F), 0);
    }
}

void DiffView::resizeEvent(QResizeEvent *)
{
    measureRows();
}

void DiffView::scrollContentsBy(int, int)
{
    placeOpenCard();
    viewport()->update();
}

bool DiffView::viewportEvent(QEvent *event)
{
    // The open card asks for another size.
    if (event->type() == QEvent::LayoutRequest)
        measureRows();
    return QAbstractScrollArea::viewportEvent(event);
}

void DiffView::mousePressEvent(QMouseEvent *event)
{
    const int row = rowAt(event->pos().y());
    if (row < 0 || event->button() != Qt::LeftButton)
        return;
    moveCursor(row, event->modifiers().testFlag(Qt::ShiftModifier));
    activate(row);
}

void DiffView::mouseMoveEvent(QMouseEvent *event)
{
    const int row = rowAt(event->pos().y());
    const RowKind kind = m_rows.value(row).kind;
    viewport()->setCursor(kind == RowKind::Fold || kind == RowKind::Card ? Qt::PointingHandCursor : Qt::ArrowCursor);
    if (row >= 0 && event->buttons().testFlag(Qt::LeftButton) && m_rows.value(m_selectionStart).isCode())
        moveCursor(row, true);
}

void DiffView::keyPressEvent(QKeyEvent *event)
{
    if (event->matches(QKeySequence::Copy)) {
        copySelection();
        return;
    }
    const bool extend = event->modifiers().testFlag(Qt::ShiftModifier);
    const int page = viewport()->height() / m_painter.heightOf(RowKind::Context) - 2;
    switch (event->key()) {
    case Qt::Key_Down: moveCursor(m_cursor + 1, extend); break;
    case Qt::Key_Up: moveCursor(m_cursor - 1, extend); break;
    case Qt::Key_PageDown: moveCursor(m_cursor + page, extend); break;
    case Qt::Key_PageUp: moveCursor(m_cursor - page, extend); break;
    case Qt::Key_Home: moveCursor(0, extend); break;
    case Qt::Key_End: moveCursor(m_rows.size(), extend); break;
    case Qt::Key_Return:
    case Qt::Key_Enter:
    case Qt::Key_Space: activate(m_cursor); break;
    default: QAbstractScrollArea::keyPressEvent(event);
    }
}

} // namespace gavel
