// SPDX-License-Identifier: MIT
#include "ui/findings/findingslist.h"

#include "model/tr.h"
#include "ui/findings/findingsdelegate.h"
#include "ui/findings/findingsmodel.h"
#include "ui/widgets/itempainting.h"

#include <QHash>
#include <QHeaderView>
#include <QKeyEvent>
#include <QScrollBar>

#include <algorithm>

namespace gavel {
namespace {

void setRun(QSet<ClusterId> &selection, const FindingList &list, int first, int count, bool selected)
{
    if (selected)
        selection.reserve(selection.size() + count);
    for (int at = first; at < first + count; ++at) {
        if (selected)
            selection.insert(list.rows.at(at).cluster->id);
        else
            selection.remove(list.rows.at(at).cluster->id);
    }
}

} // namespace

FindingsList::FindingsList(FindingsModel *model) : m_model(model)
{
    setObjectName(u"findings-list"_s);
    setAccessibleName(Tr::tr("Findings"));
    QTableView::setModel(model);
    setItemDelegate(new FindingsDelegate(*model, this));
    setFrameShape(QFrame::NoFrame);
    setShowGrid(false);
    setTabKeyNavigation(false);
    setSelectionMode(NoSelection);
    setEditTriggers(NoEditTriggers);
    setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    setVerticalScrollMode(ScrollPerPixel);
    horizontalHeader()->hide();
    horizontalHeader()->setSectionResizeMode(QHeaderView::Stretch);
    verticalHeader()->hide();
    verticalHeader()->setMinimumSectionSize(1);
    verticalHeader()->setSectionResizeMode(QHeaderView::Fixed);
    verticalHeader()->setDefaultSectionSize(itemHeight());
    // Or it would add up all heights again for each heading.
    verticalHeader()->setUpdatesEnabled(false);
    viewport()->setAttribute(Qt::WA_Hover);
    connect(model, &FindingsModel::modelReset, this, &FindingsList::sizeRows);
}

void FindingsList::sizeRows()
{
    m_runStart = -1;
    {
        // The view would visit each of these rows; it is laid out once below.
        const QSignalBlocker quiet(verticalHeader());
        for (const int row : std::exchange(m_shortRows, m_model->headingRows()))
            verticalHeader()->resizeSection(row, itemHeight());
        for (const int row : std::as_const(m_shortRows))
            verticalHeader()->resizeSection(row, FindingsDelegate::headingHeight());
    }
    updateGeometries();
}

const Listed *FindingsList::current() const
{
    return m_model->listedAt(currentIndex().row());
}

QString FindingsList::currentKey() const
{
    return currentIndex().data(ItemModel::KeyRole).toString();
}

void FindingsList::setCurrentRow(int row)
{
    setCurrentIndex(m_model->index(row));
}

bool FindingsList::goTo(const ClusterId &cluster)
{
    const int row = m_model->rowOf(cluster.hex);
    if (row < 0)
        return false;
    if (!m_model->listedAt(row))
        toggleFoldAt(row);
    moveTo(m_model->rowOf(cluster.hex));
    return true;
}

void FindingsList::moveTo(int row)
{
    setCurrentRow(row);
    keepCurrent();
    for (const int shown : {row - 1, row + 1, row})
        scrollTo(m_model->index(shown));
}

void FindingsList::keepCurrent()
{
    m_keptKey = currentKey();
}

bool FindingsList::isOpenHeading(int row) const
{
    const ListGroup *group = m_model->groupAt(row);
    return group && !m_model->listedAt(row) && !m_model->folds().has(group->key);
}

void FindingsList::step(int rows)
{
    int row = currentIndex().row() + rows;
    if (isOpenHeading(row)) {
        scrollTo(m_model->index(row));
        row += rows > 0 ? 1 : -1;
    }
    if (m_model->index(row).isValid())
        moveTo(row);
}

void FindingsList::movePast(const QSet<ClusterId> &clusters)
{
    const bool all = !m_model->list() || clusters.size() == m_model->list()->rows.size();
    for (int row = currentIndex().row() + 1; !all && row < m_model->rowCount(); ++row) {
        const Listed *listed = m_model->listedAt(row);
        if (listed ? !clusters.contains(listed->cluster->id) : !isOpenHeading(row))
            return moveTo(row);
    }
}

void FindingsList::keepingPlace(const std::function<void()> &change, bool fromTop)
{
    constexpr int successorsTried = 200;
    const QSignalBlocker quiet(this);
    const int before = currentIndex().row();
    const int height = rowViewportPosition(before);
    const bool wasInView = before >= 0 && height > -itemHeight() && height < viewport()->height();
    const int scrolled = verticalScrollBar()->value();
    QStringList keys{currentKey()};
    if (fromTop)
        keys.prepend(m_keptKey);
    for (int row = before + 1; !fromTop && row < std::min(m_model->rowCount(), before + successorsTried); ++row) {
        if (const Listed *listed = m_model->listedAt(row))
            keys.append(listed->cluster->id.hex);
    }
    change();

    const auto kept = std::ranges::find_if(keys, [this](const QString &key) { return m_model->rowOf(key) >= 0; });
    int row = kept != keys.end() ? m_model->rowOf(*kept)
              : fromTop          ? 0
                                 : std::max(0, std::min(before, m_model->rowCount() - 1));
    if (kept == keys.end() && !m_model->listedAt(row) && m_model->listedAt(row + 1))
        ++row;
    setCurrentRow(row);
    if (!fromTop)
        keepCurrent();
    if (kept != keys.end() && wasInView)
        verticalScrollBar()->setValue(verticalHeader()->sectionPosition(row) - height);
    else if (!fromTop)
        verticalScrollBar()->setValue(scrolled);
    else if (kept == keys.end())
        scrollToTop();
}

void FindingsList::toggleFoldAt(int row)
{
    const ListGroup *group = m_model->groupAt(row);
    if (!group)
        return;
    Folds folds = m_model->folds();
    if (!folds.exceptions.remove(group->key))
        folds.exceptions.insert(group->key);
    // What was clicked stays under the pointer, wherever the current row is.
    const int scrolled = verticalScrollBar()->value();
    const QString before = currentKey();
    keepingPlace([&] { m_model->setFolds(folds); });
    verticalScrollBar()->setValue(scrolled);
    if (currentKey() != before) {
        scrollTo(currentIndex());
        emit currentKeyChanged();
    }
}

void FindingsList::toggleFolded()
{
    toggleFoldAt(currentIndex().row());
}

void FindingsList::toggleAllFolded()
{
    const bool allFolded = m_model->rowCount() == m_model->headingRows().size();
    keepingPlace([&] { m_model->setFolds({.byDefault = !allFolded}); });
    scrollTo(currentIndex());
    emit currentKeyChanged();
}

void FindingsList::toggleSelectedAt(int row)
{
    QSet<ClusterId> selection = m_model->selection();
    if (const Listed *listed = m_model->listedAt(row)) {
        if (!selection.remove(listed->cluster->id))
            selection.insert(listed->cluster->id);
    } else if (const ListGroup *group = m_model->groupAt(row)) {
        setRun(selection, *m_model->list(), group->first, group->count, !m_model->isSelected(*group));
    }
    m_runStart = -1;
    m_model->setSelection(std::move(selection));
}

QSet<ClusterId> FindingsList::clustersAtCurrent() const
{
    QSet<ClusterId> clusters;
    if (const Listed *listed = current())
        clusters.insert(listed->cluster->id);
    else if (const ListGroup *group = m_model->groupAt(currentIndex().row()))
        setRun(clusters, *m_model->list(), group->first, group->count, true);
    return clusters;
}

void FindingsList::toggleSelected()
{
    toggleSelectedAt(currentIndex().row());
}

void FindingsList::toggleGroupSelected()
{
    if (const ListGroup *group = m_model->groupAt(currentIndex().row()))
        toggleSelectedAt(m_model->headingRows().at(group - m_model->list()->groups.constData()));
}

void FindingsList::selectAll()
{
    QSet<ClusterId> all;
    if (const SharedList &list = m_model->list())
        setRun(all, *list, 0, static_cast<int>(list->rows.size()), true);
    m_model->setSelection(std::move(all));
}

void FindingsList::extendTo(int row)
{
    if (m_runStart < 0)
        m_beforeRun = m_model->selection();
    const int start = m_runStart < 0 ? currentIndex().row() : m_runStart;
    QSet<ClusterId> selection = m_beforeRun;
    for (int at = std::min(start, row); at <= std::max(start, row); ++at) {
        if (const Listed *listed = m_model->listedAt(at))
            selection.insert(listed->cluster->id);
    }
    setCurrentRow(row);
    m_runStart = start;
    m_model->setSelection(std::move(selection));
}

void FindingsList::currentChanged(const QModelIndex &current, const QModelIndex &previous)
{
    QTableView::currentChanged(current, previous);
    m_runStart = -1;
    if (!signalsBlocked())
        keepCurrent();
    emit currentKeyChanged();
}

QModelIndex FindingsList::moveCursor(CursorAction action, Qt::KeyboardModifiers modifiers)
{
    if (action == MoveHome || action == MoveEnd)
        return m_model->index(action == MoveHome ? 0 : m_model->rowCount() - 1);
    return QTableView::moveCursor(action, modifiers);
}

void FindingsList::keyPressEvent(QKeyEvent *event)
{
    static const QHash<int, CursorAction> moves{{Qt::Key_Up, MoveUp},         {Qt::Key_Down, MoveDown},
                                                {Qt::Key_PageUp, MovePageUp}, {Qt::Key_PageDown, MovePageDown},
                                                {Qt::Key_Home, MoveHome},     {Qt::Key_End, MoveEnd}};
    const int key = event->key();
    const ListGroup *group = m_model->groupAt(currentIndex().row());
    if (moves.contains(key) && event->modifiers().testFlag(Qt::ShiftModifier)) {
        if (const QModelIndex target = moveCursor(moves.value(key), {}); target.isValid())
            extendTo(target.row());
    } else if (key == Qt::Key_Space) {
        toggleSelected();
    } else if (key == Qt::Key_Escape && !m_model->selection().isEmpty()) {
        m_runStart = -1;
        m_model->setSelection({});
    } else if (key == Qt::Key_Left || key == Qt::Key_Right) {
        if (group && m_model->folds().has(group->key) == (key == Qt::Key_Right))
            toggleFolded();
    } else if (key == Qt::Key_Return || key == Qt::Key_Enter) {
        if (current())
            emit currentWanted();
        else
            toggleFolded();
    } else {
        QTableView::keyPressEvent(event);
    }
}

void FindingsList::mousePressEvent(QMouseEvent *event)
{
    const QModelIndex index = indexAt(event->pos());
    if (!index.isValid())
        return;
    const int row = index.row();
    const Listed *listed = m_model->listedAt(row);
    const bool selecting = !m_model->selection().isEmpty();
    const bool left = event->button() == Qt::LeftButton;
    const bool onTick = listed ? selecting && tickAreaIn(visualRect(index)).contains(event->pos())
                               : FindingsDelegate::groupTickArea(visualRect(index)).contains(event->pos());
    if (left && event->modifiers().testFlag(Qt::ShiftModifier)) {
        extendTo(row);
    } else if (left && (onTick || event->modifiers().testFlag(Qt::ControlModifier))) {
        // As in any list, the row that was highlighted is part of the selection that Ctrl starts.
        if (!selecting && listed && current() && current() != listed)
            toggleSelected();
        toggleSelectedAt(row);
        if (listed)
            setCurrentRow(row);
    } else if (listed) {
        if (left || !m_model->selection().contains(listed->cluster->id))
            m_model->setSelection({});
        m_runStart = -1;
        if (index == currentIndex())
            emit currentWanted();
        setCurrentRow(row);
    } else if (left) {
        toggleFoldAt(row);
    } else {
        setCurrentRow(row);
    }
}

void FindingsList::mouseDoubleClickEvent(QMouseEvent *event)
{
    mousePressEvent(event);
}

void FindingsList::mouseMoveEvent(QMouseEvent *)
{
    // Dragging would move the current row, and the code with it.
}

} // namespace gavel
