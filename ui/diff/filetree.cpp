// SPDX-License-Identifier: MIT
#include "ui/diff/filetree.h"

#include "model/tr.h"
#include "ui/diff/diffview.h"
#include "ui/diff/diffwords.h"
#include "ui/diff/filetreemodel.h"
#include "ui/theme/pills.h"

#include <QKeyEvent>
#include <QMouseEvent>
#include <QPainter>
#include <QScopedValueRollback>
#include <QStyle>
#include <QStyledItemDelegate>

namespace gavel {
namespace {

constexpr int gap = 6;

class FileDelegate : public QStyledItemDelegate {
public:
    explicit FileDelegate(QTreeView *tree) : QStyledItemDelegate(tree), m_tree(tree) {}

    [[nodiscard]] QSize sizeHint(const QStyleOptionViewItem &, const QModelIndex &) const override
    {
        return {0, lineHeight(Face::Body) + 8};
    }

    void paint(QPainter *painter, const QStyleOptionViewItem &given, const QModelIndex &index) const override
    {
        QStyleOptionViewItem option = given;
        initStyleOption(&option, index);
        const auto &files = *static_cast<const FileTreeModel *>(index.model());
        const FileTreeModel::Counts counts = files.countsAt(index);
        const bool isFile = files.fileAt(index) >= 0;
        if (option.state.testFlag(QStyle::State_Selected))
            painter->fillRect(option.rect, colour(Tone::Selection));
        QRect rest = option.rect.adjusted(2, 0, -gap, 0);
        if (option.features.testFlag(QStyleOptionViewItem::HasCheckIndicator))
            rest.setLeft(paintTick(*painter, option).right() + gap);

        // An open folder's rows speak for themselves.
        if (isFile || !m_tree->isExpanded(index))
            rest = paintCounts(*painter, rest, counts, textWidth(option.text, Face::Body));
        const bool isDone = counts.changedFiles > 0 && counts.reviewedFiles == counts.changedFiles;
        paintText(*painter, rest, option.text, Face::Body, isDone || !isFile ? Tone::Muted : Tone::Text, Qt::AlignLeft,
                  Qt::ElideMiddle);
        if (option.state.testFlag(QStyle::State_HasFocus))
            paintFocusRing(*painter, option.rect, 3);
    }

private:
    [[nodiscard]] QRect paintTick(QPainter &painter, const QStyleOptionViewItem &option) const
    {
        QStyleOptionButton box;
        box.rect = m_tree->style()->subElementRect(QStyle::SE_ItemViewItemCheckIndicator, &option, m_tree);
        box.state = QStyle::State_Enabled;
        box.state.setFlag(QStyle::State_On, option.checkState == Qt::Checked);
        box.state.setFlag(QStyle::State_NoChange, option.checkState == Qt::PartiallyChecked);
        m_tree->style()->drawPrimitive(QStyle::PE_IndicatorCheckBox, &box, &painter, m_tree);
        return box.rect;
    }

    /// Gives the room that is left for the name. Where that is scarce, the counts of lines give way.
    static QRect paintCounts(QPainter &painter, QRect rect, const FileTreeModel::Counts &counts, int nameWidth)
    {
        Pill findings = counts.worst ? pillFor(*counts.worst) : Pill();
        findings.text = QString::number(counts.findings);
        const QString added = addedText(counts.added);
        const QString removed = removedText(counts.removed);
        const int needed =
            textWidth(added + removed, Face::Small) + 2 * gap + (counts.worst ? pillSize(findings).width() : 0);
        if (rect.width() - needed >= std::min(nameWidth, 10 * textWidth(u"n"_s, Face::Body))) {
            for (const auto &[text, tone] : {std::pair(removed, Tone::Bad), std::pair(added, Tone::Good)}) {
                if (!text.isEmpty())
                    rect.setRight(rect.right() - 4 - paintText(painter, rect, text, Face::Small, tone, Qt::AlignRight));
            }
        }
        return counts.worst ? paintPillsAtRight(painter, rect, {findings}) : rect;
    }

    QTreeView *m_tree;
};

} // namespace

FileTree::FileTree(DiffView *view) : m_view(view), m_files(new FileTreeModel(this))
{
    setAccessibleName(Tr::tr("Files"));
    setModel(m_files);
    setItemDelegate(new FileDelegate(this));
    setFrameShape(QFrame::NoFrame);
    setHeaderHidden(true);
    setUniformRowHeights(true);
    setIndentation(14);
    setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    setMinimumWidth(140);
    connect(m_files, &FileTreeModel::reviewedChosen, this, &FileTree::reviewedChosen);
    connect(m_files, &FileTreeModel::modelReset, this, [this] {
        m_followed = -1;
        expandAll();
    });
    connect(&view->document(), &DiffDocument::changed, this, [this] {
        m_stale = true;
        catchUp();
    });
    connect(view, &DiffView::moved, this, &FileTree::follow);
}

void FileTree::showEvent(QShowEvent *event)
{
    QTreeView::showEvent(event);
    catchUp();
}

void FileTree::catchUp()
{
    if (!isVisible())
        return;
    if (std::exchange(m_stale, false)) {
        const QScopedValueRollback following(m_follows, true);
        m_files->setRows(m_view->rows(), m_view->openCard() != nullptr);
        viewport()->update();
    }
    follow();
}

void FileTree::follow()
{
    const int file = m_view->currentFile();
    if (!isVisible() || m_stale || m_follows || std::exchange(m_followed, file) == file)
        return;
    const QScopedValueRollback following(m_follows, true);
    setCurrentIndex(m_files->indexOfFile(file));
}

void FileTree::drawBranches(QPainter *painter, const QRect &rect, const QModelIndex &index) const
{
    painter->fillRect(rect, colour(selectionModel()->isSelected(index) ? Tone::Selection : Tone::Background));
    if (m_files->hasChildren(index))
        paintMark(*painter, QRect(rect.right() - indentation() + 3, rect.y(), 10, rect.height()),
                  isExpanded(index) ? Mark::Down : Mark::Right, Tone::Muted);
}

void FileTree::currentChanged(const QModelIndex &current, const QModelIndex &previous)
{
    QTreeView::currentChanged(current, previous);
    if (const int file = m_files->fileAt(current); file >= 0 && !m_follows && !m_stale) {
        m_followed = file;
        const QScopedValueRollback leading(m_follows, true);
        m_view->goToFile(file);
    }
}

void FileTree::mousePressEvent(QMouseEvent *event)
{
    const QModelIndex before = currentIndex();
    QTreeView::mousePressEvent(event);
    if (before.isValid() && indexAt(event->pos()) == before && m_files->fileAt(before) >= 0)
        m_view->goToFile(m_files->fileAt(before));
}

void FileTree::keyPressEvent(QKeyEvent *event)
{
    if (event->key() != Qt::Key_Return && event->key() != Qt::Key_Enter)
        QTreeView::keyPressEvent(event);
    else if (m_files->fileAt(currentIndex()) >= 0)
        m_view->setFocus();
    else
        setExpanded(currentIndex(), !isExpanded(currentIndex()));
}

} // namespace gavel
