// SPDX-License-Identifier: MIT
#include "model/tr.h"
#include "ui/diff/diffview.h"
#include "ui/theme/titles.h"

#include <QClipboard>
#include <QGuiApplication>
#include <QKeyEvent>
#include <QMouseEvent>
#include <QScrollBar>
#include <QTextBoundaryFinder>
#include <QToolTip>

#include <algorithm>

// The part of DiffView that takes keys and the mouse.

namespace gavel {
namespace {

/// The next column that does not split a character from its accents, or a surrogate pair.
int besideCharacter(const QString &line, int column, int direction)
{
    constexpr int reach = 32;
    const int start = std::max(0, column - reach);
    QTextBoundaryFinder finder(QTextBoundaryFinder::Grapheme, line.mid(start, qsizetype(2) * reach));
    finder.setPosition(column - start);
    return start + static_cast<int>(direction > 0 ? finder.toNextBoundary() : finder.toPreviousBoundary());
}

int besideWord(const QString &line, int column, int direction)
{
    while (direction > 0 ? column < line.size() - 1 && line[column].isSpace()
                         : column > 1 && line[column - 1].isSpace())
        column += direction;
    return direction > 0 ? wordAround(line, column).end : wordAround(line, column - 1).start;
}

} // namespace

void DiffView::moveCursor(Caret to, bool extend)
{
    if (rowCount() == 0)
        return;
    m_goal.reset();
    DiffSelection &selection = m_look.selection;
    if (extend && selection.anchor.row >= 0) {
        const int file = rows().fileOf(selection.anchor.row);
        const int within = std::clamp(to.row, rows().firstRow(file) + 1, rows().firstRow(file + 1) - 1);
        if (within != to.row)
            to = {within, within < to.row ? static_cast<int>(textOf(within).size()) : 0};
        selection.cursor = to;
    } else {
        to.row = std::clamp(to.row, 1, rowCount() - 1);
        selection = {to, to, selection.side};
    }
    ensureRowInView(to.row);
    settle();
    announceCursor();
}

void DiffView::moveVertically(int row, bool extend)
{
    DiffSelection &selection = m_look.selection;
    if (extend && selection.isEmpty()) {
        selection.anchor = selection.cursor = {currentRow()};
        selection.byLine = true;
    }
    moveCursor({row, selection.cursor.column}, extend);
}

void DiffView::moveSideways(int direction, bool byWord, bool extend)
{
    DiffSelection &selection = m_look.selection;
    const int at = currentRow();
    const QString line = row(at).isCode() ? textOf(at) : QString();
    const int length = static_cast<int>(line.size());
    Caret to{at, std::min(selection.cursor.column, length)};
    if (selection.isEmpty() || at != cursorRow())
        selection.anchor = selection.cursor = to;
    selection.byLine = false;

    const Side beyond = direction > 0 ? Side::New : Side::Old;
    if (to.column != (direction > 0 ? length : 0)) {
        to.column = byWord ? besideWord(line, to.column, direction) : besideCharacter(line, to.column, direction);
    } else if (!extend && selection.side != beyond && rows().file(rows().fileOf(at)).split) {
        selection.side = beyond;
        to.column = 0;
    } else if (extend && at + direction > 0 && at + direction < rowCount()) {
        to = {at + direction, direction > 0 ? 0 : static_cast<int>(textOf(at + direction).size())};
    }
    moveCursor(to, extend);
    ensureCaretInView();
}

void DiffView::selectFile()
{
    const int file = currentFile();
    m_goal.reset();
    m_look.selection = {{rows().firstRow(file + 1) - 1}, {rows().firstRow(file) + 1}, m_look.selection.side, true};
    viewport()->update();
}

void DiffView::copy() const
{
    if (const QString text = m_look.selection.text(m_document); !text.isEmpty())
        QGuiApplication::clipboard()->setText(text);
}

bool DiffView::handleFoldKey(const QKeyEvent &event)
{
    const int at = currentRow();
    const DiffRow fold = row(at);
    if (fold.kind != RowKind::Fold)
        return false;
    if (event.key() == Qt::Key_Space) {
        const bool endsTheFile = fold.newLine + fold.count > rows().file(rows().fileOf(at)).newLines;
        unfold(at, endsTheFile ? RowPart::UnfoldDown : RowPart::UnfoldUp);
        return true;
    }
    if (!event.modifiers().testFlag(Qt::AltModifier) || (event.key() != Qt::Key_Up && event.key() != Qt::Key_Down))
        return false;
    unfold(at, event.key() == Qt::Key_Up ? RowPart::UnfoldUp : RowPart::UnfoldDown);
    return true;
}

void DiffView::moveByPage(int direction, bool extend)
{
    const int page = (viewport()->height() - 2 * m_document.input().heights.code) * direction;
    const int to = rowAt(rowRect(currentRow()).center().y() + page);
    if (!extend)
        scrollTo(verticalScrollBar()->value() + page);
    moveVertically(to, extend);
}

void DiffView::keyPressEvent(QKeyEvent *event)
{
    if (rowCount() == 0 || !hasFocus()) {
        QAbstractScrollArea::keyPressEvent(event);
        return;
    }
    if (event->matches(QKeySequence::Copy)) {
        copy();
        return;
    }
    if (event->matches(QKeySequence::SelectAll)) {
        selectFile();
        return;
    }
    if (handleFoldKey(*event))
        return;

    const bool extend = event->modifiers().testFlag(Qt::ShiftModifier);
    const bool further = event->modifiers().testFlag(Qt::ControlModifier);
    const int at = currentRow();
    const int step = at == cursorRow() ? 1 : 0;
    const int key = event->key();
    switch (key) {
    case Qt::Key_Down: moveVertically(at + step, extend); break;
    case Qt::Key_Up: moveVertically(at - step, extend); break;
    case Qt::Key_PageDown: moveByPage(1, extend); break;
    case Qt::Key_PageUp: moveByPage(-1, extend); break;
    case Qt::Key_Left:
    case Qt::Key_Right:
        if (event->modifiers().testFlag(Qt::AltModifier))
            horizontalScrollBar()->triggerAction(key == Qt::Key_Left ? QScrollBar::SliderPageStepSub
                                                                     : QScrollBar::SliderPageStepAdd);
        else
            moveSideways(key == Qt::Key_Left ? -1 : 1, further, extend);
        break;
    case Qt::Key_Home:
    case Qt::Key_End:
        if (further)
            moveVertically(key == Qt::Key_Home ? 0 : rowCount(), extend);
        else
            moveCursor({at, key == Qt::Key_Home ? 0 : static_cast<int>(textOf(at).size())}, extend);
        ensureCaretInView();
        break;
    case Qt::Key_Return:
    case Qt::Key_Enter:
    case Qt::Key_Space: activate(at); break;
    case Qt::Key_Escape:
        event->setAccepted(!m_look.selection.isEmpty());
        if (event->isAccepted())
            moveCursor(m_look.selection.cursor, false);
        break;
    default: QAbstractScrollArea::keyPressEvent(event);
    }
}

bool DiffView::event(QEvent *event)
{
    if (event->type() == QEvent::ShortcutOverride && hasFocus()) {
        const auto *key = static_cast<QKeyEvent *>(event);
        if (key->matches(QKeySequence::Copy) || key->matches(QKeySequence::SelectAll)
            || (key->key() == Qt::Key_Escape && !m_look.selection.isEmpty())) {
            event->accept();
            return true;
        }
    }
    if (event->type() == QEvent::FocusIn || event->type() == QEvent::FocusOut)
        viewport()->update();
    return QAbstractScrollArea::event(event);
}

bool DiffView::viewportEvent(QEvent *event)
{
    if (event->type() == QEvent::LayoutRequest) {
        // The open card asks for another size.
        leaveBookmark();
        returnToBookmark();
    } else if (event->type() == QEvent::Leave) {
        hover(std::nullopt);
    } else if (event->type() == QEvent::ToolTip) {
        const auto *help = static_cast<QHelpEvent *>(event);
        QToolTip::showText(help->globalPos(), plainTip(tipAt(help->pos())), viewport());
        return true;
    }
    return QAbstractScrollArea::viewportEvent(event);
}

QString DiffView::tipAt(const QPoint &point) const
{
    const int at = rowCount() > 0 ? rowAt(point.y()) : -1;
    if (at < 0 || at == m_openRow || !rowRect(at).contains(point))
        return {};
    if (row(at).isCode())
        return m_painter.partAt(rowRect(at), at, point.x()) == RowPart::Add ? Tr::tr("Add a finding here") : QString();
    if (row(at).kind != RowKind::Fold)
        return row(at).kind == RowKind::Card ? plainTitle(textOf(at)) : textOf(at);
    switch (m_painter.partAt(rowRect(at), at, point.x())) {
    case RowPart::UnfoldDown: return Tr::tr("Show the lines that follow the code above");
    case RowPart::UnfoldUp: return Tr::tr("Show the lines before the code below");
    default: return Tr::tr("Show all of these lines");
    }
}

Caret DiffView::caretAt(const QPoint &point) const
{
    const int at = rowAt(point.y());
    const RowPainter::Cell cell = m_painter.cellOf(rowRect(at), at, m_look.selection.side);
    return {at, m_painter.columnAt(cell, at, point)};
}

void DiffView::mousePressEvent(QMouseEvent *event)
{
    const QPoint point = event->pos();
    const int at = rowCount() > 0 ? rowAt(point.y()) : -1;
    if (at < 0 || !rowRect(at).contains(point))
        return;
    DiffSelection &selection = m_look.selection;
    const bool isLeft = event->button() == Qt::LeftButton;
    if (!isLeft && (event->button() != Qt::RightButton || selection.covers(at)))
        return;
    const RowPart part = m_painter.partAt(rowRect(at), at, point.x());
    if (isLeft && part == RowPart::Add && selection.covers(at)) {
        emit findingWanted();
        return;
    }
    const bool extend = isLeft && event->modifiers().testFlag(Qt::ShiftModifier) && cursorRow() >= 0;
    if (!extend && rows().file(rows().fileOf(at)).split)
        selection.side = point.x() < viewport()->width() / 2 ? Side::Old : Side::New;
    const bool isBesideOpenCard = at == m_openRow && point.y() < rowRect(at).y() + m_openExtra;
    moveCursor(caretAt(point), extend);
    if (isLeft && row(at).isCode()) {
        selection.byLine = part != RowPart::Code || (extend && selection.byLine);
        m_dragged = point;
        m_dragAdds = part == RowPart::Add;
    } else if (isLeft && !extend && !isBesideOpenCard) {
        activate(at, part);
    }
}

void DiffView::mouseDoubleClickEvent(QMouseEvent *event)
{
    mousePressEvent(event);
    if (DiffSelection &selection = m_look.selection; m_dragged && !selection.byLine) {
        const TextRange word = wordAround(textOf(cursorRow()), selection.cursor.column);
        selection.anchor.column = word.start;
        selection.cursor.column = word.end;
        m_dragged.reset();
    }
}

void DiffView::mouseMoveEvent(QMouseEvent *event)
{
    const QPoint point = event->pos();
    if (rowCount() == 0)
        return;
    if (m_dragged && event->buttons().testFlag(Qt::LeftButton)) {
        m_dragged = point;
        hover(std::nullopt);
        // Beyond the edge it goes on scrolling while the mouse rests.
        if (viewport()->rect().contains(point)) {
            m_dragTimer.stop();
            dragTo(point);
        } else if (!m_dragTimer.isActive()) {
            m_dragTimer.start();
            dragTo(point);
        }
        return;
    }
    hover(point);
    const int at = rowAt(point.y());
    const RowKind kind = row(at).kind;
    if (!rowRect(at).contains(point) || kind == RowKind::Note || kind == RowKind::HunkLabel || at == m_openRow)
        viewport()->setCursor(Qt::ArrowCursor);
    else
        viewport()->setCursor(m_painter.partAt(rowRect(at), at, point.x()) == RowPart::Code ? Qt::IBeamCursor
                                                                                            : Qt::PointingHandCursor);
}

void DiffView::hover(const std::optional<QPoint> &point)
{
    for (const std::optional<QPoint> &changed : {std::exchange(m_look.pointer, point), point}) {
        if (changed && rowCount() > 0)
            viewport()->update(rowRect(rowAt(changed->y())));
    }
}

void DiffView::dragTo(const QPoint &point)
{
    if (rowCount() == 0)
        return;
    moveCursor(caretAt(point), true);
    if (!m_look.selection.byLine)
        ensureCaretInView();
}

void DiffView::mouseReleaseEvent(QMouseEvent *)
{
    m_dragged.reset();
    m_dragTimer.stop();
    if (QClipboard *clipboard = QGuiApplication::clipboard(); clipboard->supportsSelection() && !selection().isEmpty())
        clipboard->setText(selection().text(m_document), QClipboard::Selection);
    if (std::exchange(m_dragAdds, false))
        emit findingWanted();
}

} // namespace gavel
