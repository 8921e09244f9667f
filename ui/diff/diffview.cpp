// SPDX-License-Identifier: MIT
#include "ui/diff/diffview.h"

#include "model/tr.h"
#include "ui/diff/diffaccess.h"
#include "ui/diff/diffwords.h"
#include "ui/diff/markedscrollbar.h"
#include "ui/theme/titles.h"

#include <QPaintEvent>
#include <QPainter>
#include <QScopedValueRollback>
#include <QScrollBar>

namespace gavel {
namespace {

/// Files beside those in view whose text is read ahead.
constexpr int filesAhead = 3;

} // namespace

DiffView::DiffView(Highlighter &highlighter) : m_lines(m_document, highlighter), m_painter(m_document, m_lines, m_look)
{
    installDiffAccess();
    setFrameShape(QFrame::NoFrame);
    setAccessibleName(Tr::tr("Diff"));
    setVerticalScrollBar(new MarkedScrollBar(m_document));
    setVerticalScrollBarPolicy(Qt::ScrollBarAlwaysOn);
    viewport()->setMouseTracking(true);
    m_dragTimer.setInterval(40);
    connect(&m_dragTimer, &QTimer::timeout, this, [this] { dragTo(m_dragged.value_or(QPoint())); });

    const auto takeUpTheme = [this] {
        m_lines.forgetLines();
        m_document.setHeights(RowPainter::heights());
        verticalScrollBar()->setSingleStep(RowPainter::heights().code);
        horizontalScrollBar()->setSingleStep(24);
        viewport()->update();
    };
    takeUpTheme();
    connect(&Theme::instance(), &Theme::changed, this, takeUpTheme);
    connect(&highlighter, &Highlighter::coloured, viewport(), qOverload<>(&QWidget::update));
    connect(&m_document, &DiffDocument::aboutToChange, this, &DiffView::leaveBookmark);
    connect(&m_document, &DiffDocument::changed, this, [this] {
        m_lines.forgetChanges();
        m_painter.measure();
        returnToBookmark();
    });
    connect(&m_document, &DiffDocument::cleared, this, [this] { m_lines.forgetLines(); });
    connect(&m_document, &DiffDocument::textArrived, this, [this] {
        settle();
        pursueGoal();
        announceCursor();
    });
}

DiffView::~DiffView()
{
    m_document.disconnect(this);
}

void DiffView::setUpCards(QWidget *openCard, const std::function<DiffCard(const QString &key)> &wording)
{
    m_look.wording = wording;
    m_look.reviewable = true;
    m_openCard = openCard;
    openCard->setParent(viewport());
    openCard->setCursor(Qt::ArrowCursor);
    openCard->setAttribute(Qt::WA_NoMousePropagation);
    openCard->hide();
}

void DiffView::setOpenCard(const QString &path, const std::optional<CardSpot> &card)
{
    const std::optional<CardSpot> &before = m_document.input().openCard;
    if (!card || !before || card->key != before->key) {
        m_goal.reset();
        m_look.marked = {};
    }
    m_document.setOpenCard(path, card);
    leaveBookmark();
    returnToBookmark();
}

void DiffView::setWrapped(bool wrapped)
{
    m_wraps = wrapped;
    horizontalScrollBar()->setValue(0);
    settle();
}

void DiffView::setSearch(const CodeQuery &query, const std::optional<CodeMatch> &match)
{
    m_look.query = query;
    m_look.match = match;
    viewport()->update();
}

void DiffView::setReviewed(const QSet<QString> &reviewed, const QStringList &chosen)
{
    m_goal.reset();
    m_document.setReviewed(reviewed, chosen);
}

void DiffView::forget()
{
    m_goal.reset();
    m_look.marked = {};
    m_document.setOpenCard({}, std::nullopt);
    m_document.clear();
    m_bookmark.reset();
}

void DiffView::leaveBookmark()
{
    // While one change gives way to the next there are no rows, and the bookmark of the last ones holds.
    if (rowCount() == 0)
        return;
    const int top = rowAt(0);
    m_bookmark = Bookmark{rows().spotOf(top), verticalScrollBar()->value() - topOf(top)};
    if (const DiffSelection &selection = m_look.selection; selection.cursor.row >= 0) {
        m_bookmark->anchor = rows().spotOf(selection.anchor.row);
        m_bookmark->cursor = rows().spotOf(selection.cursor.row);
        m_bookmark->cursorWasInView = isInView(selection.cursor.row);
    }
}

void DiffView::returnToBookmark()
{
    const Bookmark mark = m_bookmark.value_or(Bookmark());
    DiffSelection &selection = m_look.selection;
    selection.anchor.row = mark.anchor ? rows().find(*mark.anchor) : -1;
    selection.cursor.row = mark.cursor ? rows().find(*mark.cursor) : -1;
    measureOpenCard();

    const int top = m_bookmark ? rows().find(mark.top) : -1;
    scrollTo(top < 0 ? 0 : topOf(top) + std::min(mark.offset, topOf(top + 1) - topOf(top) - 1));
    if (m_goal)
        pursueGoal();
    else if (mark.cursorWasInView && cursorRow() >= 0 && !isInView(cursorRow()))
        ensureRowInView(cursorRow());
    settle();
}

void DiffView::measureOpenCard()
{
    m_openRow = -1;
    m_openExtra = 0;
    const DiffInput &input = m_document.input();
    const int index = m_openCard && input.openCard ? rows().fileIndex(input.openPath) : -1;
    if (index < 0 || rows().file(index).folding != Folding::None)
        return;
    const FileLayout &file = rows().file(index);
    const int card = file.cardIndex(input.openCard->key);
    if (card < 0)
        return;
    const int host = rows().firstRow(index) + file.cardRows[card];
    const QRect slot(0, 0, viewport()->width(), input.heights.card);
    const QRect closed = m_painter.cardRect(slot, host);
    const int wanted = m_openCard->heightForWidth(closed.width());
    const int height = (wanted > 0 ? wanted : m_openCard->sizeHint().height()) + slot.height() - closed.height();
    // A card that is one of "12 more" stands above that row; any other takes the place of its own.
    m_openExtra = row(host).kind == RowKind::Card ? std::max(0, height - slot.height()) : height;
    m_openRow = host;
}

void DiffView::fitOpenCard()
{
    if (!m_openCard)
        return;
    if (m_openRow >= 0) {
        QRect slot = rowRect(m_openRow);
        if (row(m_openRow).kind != RowKind::Card)
            slot.setHeight(m_openExtra);
        slot.moveTop(std::clamp(slot.y(), -slot.height(), viewport()->height()));
        m_openCard->setGeometry(m_painter.cardRect(slot, m_openRow));
    } else if (focusWidget() && focusWidget()->hasFocus() && m_openCard->isAncestorOf(focusWidget())) {
        setFocus();
    }
    m_openCard->setVisible(m_openRow >= 0);
}

void DiffView::scrollTo(int y)
{
    const QScopedValueRollback own(m_scrollsItself, true);
    QScrollBar *bar = verticalScrollBar();
    if (rowCount() == 0) {
        bar->setRange(0, 0);
        return;
    }
    // Any file can come to the top. The range must not depend on whether the other scroll bar is shown.
    const int room = height() - horizontalScrollBar()->sizeHint().height();
    bar->setPageStep(room);
    bar->setRange(bodyTopOf(0), std::max(topOf(rowCount()) - room, bodyTopOf(rows().fileCount() - 1)));
    bar->setValue(y);
}

void DiffView::settle()
{
    m_document.setWrapColumns(m_wraps ? m_painter.columnsIn(viewport()->width()) : WrapColumns());
    const bool showsRows = rowCount() > 0 && isVisible();
    if (showsRows)
        fetchTextInView();
    fitOpenCard();
    int overhang = horizontalScrollBar()->value();
    if (showsRows) {
        const int last = rowAt(height());
        for (int index = rowAt(0); index <= last; ++index)
            overhang = std::max(overhang, m_painter.overhang(rowRect(index), index));
    }
    horizontalScrollBar()->setPageStep(viewport()->width() / 2);
    horizontalScrollBar()->setMaximum(overhang);
    viewport()->update();
    emit moved();
}

void DiffView::fetchTextInView()
{
    const int first = rows().fileOf(rowAt(0));
    const int last = rows().fileOf(rowAt(height()));
    QList<int> files;
    for (int file = std::max(0, first - 1); file <= std::min(last + filesAhead, rows().fileCount() - 1); ++file)
        files.append(file);
    m_document.want(files);
}

int DiffView::topOf(int row) const
{
    return rows().top(row) + (m_openRow >= 0 && row > m_openRow ? m_openExtra : 0);
}

QRect DiffView::rowRect(int row) const
{
    const int top = topOf(row);
    return {0, top - verticalScrollBar()->value(), viewport()->width(), topOf(row + 1) - top};
}

int DiffView::rowAt(int y) const
{
    const int at = y + verticalScrollBar()->value();
    if (m_openRow < 0 || at < rows().top(m_openRow))
        return rows().rowAt(at);
    return std::max(m_openRow, rows().rowAt(at - m_openExtra));
}

QPoint DiffView::pointOf(int row, int column, Side side) const
{
    const RowPainter::Cell cell = m_painter.cellOf(rowRect(row), row, side);
    const ShownLine *line = m_painter.lineIn(cell, row, column);
    const int step = m_document.input().heights.code;
    const QPoint start(cell.codeLeft - m_look.scrolledBy, cell.rect.y() + step / 2);
    return line ? start + QPoint(qRound(line->xOf(column)), line->row() * step) : start;
}

bool DiffView::isInView(int row) const
{
    return rowRect(row).intersects(viewport()->rect());
}

int DiffView::shownFile() const
{
    if (rowCount() == 0)
        return -1;
    const int top = rowAt(0);
    return std::max(0, rows().fileOf(top) - (row(top).kind == RowKind::FileHeader ? 1 : 0));
}

int DiffView::currentRow() const
{
    if (rowCount() == 0)
        return -1;
    return cursorRow() >= 0 && isInView(cursorRow()) ? cursorRow() : rowAt(0);
}

int DiffView::currentFile() const
{
    return cursorRow() >= 0 && isInView(cursorRow()) ? rows().fileOf(cursorRow()) : shownFile();
}

std::optional<Anchor> DiffView::selectedLines() const
{
    if (auto lines = m_look.selection.lines(rows()))
        return lines;
    return m_look.marked.line > 0 ? std::optional(m_look.marked) : std::nullopt;
}

QString DiffView::textOf(int index) const
{
    const int fileIndex = rows().fileOf(index);
    const FileLayout &file = rows().file(fileIndex);
    const DiffRow &shown = row(index);
    if (shown.kind == RowKind::Card)
        return m_look.wording ? m_look.wording(file.cards[shown.index].key).title : QString();
    if (!shown.isCode())
        return bandText(file, shown);
    const Side side = file.sideOf(shown, m_look.selection.side);
    return m_document.line(fileIndex, side, shown.line(side));
}

QString DiffView::spoken(int index) const
{
    const int fileIndex = rows().fileOf(index);
    const FileLayout &file = rows().file(fileIndex);
    const DiffRow &shown = row(index);
    if (shown.kind == RowKind::FileHeader)
        return visibleText(spokenFile(file));
    if (m_look.wording && (shown.kind == RowKind::Card || index == m_openRow)) {
        const DiffCard card =
            m_look.wording(index == m_openRow ? m_document.input().openCard->key : file.cards[shown.index].key);
        return Tr::tr("%1 finding: %2").arg(card.lead.text, visibleText(plainTitle(card.title)));
    }
    if (!shown.isCode())
        return visibleText(textOf(index));
    Side side = file.sideOf(shown, m_look.selection.side);
    if (shown.line(side) == 0)
        side = side == Side::Old ? Side::New : Side::Old;
    return spokenLine(shown, side, m_document.line(fileIndex, side, shown.line(side)));
}

void DiffView::paintEvent(QPaintEvent *event)
{
    QPainter painter(viewport());
    painter.fillRect(event->rect(), colour(Tone::Background));
    const auto frameTheView = [&] { paintBox(painter, viewport()->rect(), Qt::transparent, colour(Tone::Accent), 0); };
    if (rowCount() == 0) {
        if (hasFocus())
            frameTheView();
        return;
    }
    m_look.focused = hasFocus();
    const int last = rowAt(event->rect().bottom());
    for (int index = rowAt(event->rect().top()); index <= last; ++index) {
        if (index != m_openRow)
            m_painter.paint(painter, rowRect(index), index);
        else if (row(index).kind != RowKind::Card)
            m_painter.paint(painter, rowRect(index).adjusted(0, m_openExtra, 0, 0), index);
    }
    if (hasFocus() && (cursorRow() < 0 || cursorRow() == m_openRow || !isInView(cursorRow())))
        frameTheView();
    m_lines.colourAhead();
}

void DiffView::resizeEvent(QResizeEvent *)
{
    leaveBookmark();
    returnToBookmark();
}

void DiffView::showEvent(QShowEvent *)
{
    settle();
}

void DiffView::scrollContentsBy(int, int dy)
{
    m_look.scrolledBy = horizontalScrollBar()->value();
    if (m_scrollsItself)
        return;
    if (dy != 0 || (m_goal && m_goal->column))
        m_goal.reset();
    settle();
}

} // namespace gavel
