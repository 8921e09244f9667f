// SPDX-License-Identifier: MIT
#include "ui/diff/filetreemodel.h"

#include "model/tr.h"
#include "ui/diff/diffwords.h"

namespace gavel {

void FileTreeModel::setRows(const DiffLayout &rows, bool reviewable)
{
    m_reviewable = reviewable;
    if (rows.pathsHash() == m_rows.pathsHash() && rows.fileCount() == m_rows.fileCount()) {
        m_rows = rows;
        count();
        if (rowCount() > 0)
            emit dataChanged(index(0, 0), index(rowCount() - 1, 0));
        return;
    }
    beginResetModel();
    m_rows = rows;
    m_nodes = {Node()};
    m_nodeOfFile.fill(0, rows.fileCount());
    const bool hasPlaceless = rows.fileIndex({}) >= 0;
    const int end = rows.fileCount() - (hasPlaceless ? 1 : 0);
    addFiles(0, 0, rows.changedFileCount(), 0);
    if (rows.changedFileCount() < end)
        addFiles(addNode(0, Tr::tr("Outside the change"), -1), rows.changedFileCount(), end, 0);
    if (hasPlaceless)
        addNode(0, Tr::tr("Unlocated"), end);
    count();
    endResetModel();
}

int FileTreeModel::addNode(int parent, const QString &name, int file)
{
    const int node = static_cast<int>(m_nodes.size());
    m_nodes.append({name, parent, static_cast<int>(m_nodes.at(parent).children.size()), file});
    m_nodes[parent].children.append(node);
    if (file >= 0)
        m_nodeOfFile[file] = node;
    return node;
}

void FileTreeModel::addFiles(int parent, int first, int end, qsizetype prefix)
{
    while (first < end) {
        const QString &path = m_rows.file(first).path();
        qsizetype slash = path.indexOf(u'/', prefix);
        if (slash < 0) {
            addNode(parent, path.mid(prefix), first++);
            continue;
        }
        // The paths are sorted, so a folder's are a run, and what its first and last share is shared by all.
        const auto shares = [&](int file, qsizetype upTo) {
            return m_rows.file(file).path().startsWith(QStringView(path).left(upTo + 1));
        };
        int after = first + 1;
        while (after < end && shares(after, slash))
            ++after;
        for (qsizetype next = path.indexOf(u'/', slash + 1); next >= 0 && shares(after - 1, next);
             next = path.indexOf(u'/', next + 1))
            slash = next;
        addFiles(addNode(parent, path.mid(prefix, slash - prefix), -1), first, after, slash + 1);
        first = after;
    }
}

void FileTreeModel::count()
{
    for (Node &node : m_nodes)
        node.counts = {};
    for (qsizetype at = m_nodes.size() - 1; at > 0; --at) {
        Node &node = m_nodes[at];
        if (node.file >= 0) {
            const FileLayout &file = m_rows.file(node.file);
            node.counts = {file.added,
                           file.removed,
                           static_cast<int>(file.entry.cards.size()),
                           file.worst,
                           file.entry.inChange ? 1 : 0,
                           file.entry.reviewed ? 1 : 0};
        }
        Counts &sum = m_nodes[node.parent].counts;
        sum.added += node.counts.added;
        sum.removed += node.counts.removed;
        sum.findings += node.counts.findings;
        sum.worst = std::max(sum.worst, node.counts.worst);
        sum.changedFiles += node.counts.changedFiles;
        sum.reviewedFiles += node.counts.reviewedFiles;
    }
}

const FileTreeModel::Node &FileTreeModel::nodeAt(const QModelIndex &index) const
{
    return m_nodes[index.isValid() ? static_cast<qsizetype>(index.internalId()) : 0];
}

QModelIndex FileTreeModel::indexOfFile(int file) const
{
    const int node = m_nodeOfFile.value(file);
    return node > 0 ? createIndex(m_nodes[node].row, 0, static_cast<quintptr>(node)) : QModelIndex();
}

QModelIndex FileTreeModel::index(int row, int column, const QModelIndex &parent) const
{
    if (column != 0 || row < 0 || row >= rowCount(parent))
        return {};
    return createIndex(row, 0, static_cast<quintptr>(nodeAt(parent).children[row]));
}

QModelIndex FileTreeModel::parent(const QModelIndex &index) const
{
    const int node = nodeAt(index).parent;
    return node > 0 ? createIndex(m_nodes[node].row, 0, static_cast<quintptr>(node)) : QModelIndex();
}

int FileTreeModel::rowCount(const QModelIndex &parent) const
{
    return static_cast<int>(nodeAt(parent).children.size());
}

QVariant FileTreeModel::data(const QModelIndex &index, int role) const
{
    if (!index.isValid())
        return {};
    const Node &node = nodeAt(index);
    const Counts &counts = node.counts;
    if (role == Qt::DisplayRole)
        return visibleText(node.name);
    if (role == Qt::AccessibleTextRole || role == Qt::ToolTipRole) {
        const QString said =
            node.file >= 0 ? spokenFile(m_rows.file(node.file))
                           : dotted({node.name, counts.findings > 0 ? Tr::tr("%n finding(s)", nullptr, counts.findings)
                                                                    : QString()});
        return role == Qt::ToolTipRole ? plainTip(said) : visibleText(said);
    }
    if (role != Qt::CheckStateRole || !flags(index).testFlag(Qt::ItemIsUserCheckable))
        return {};
    if (counts.reviewedFiles == counts.changedFiles)
        return Qt::Checked;
    return counts.reviewedFiles > 0 ? Qt::PartiallyChecked : Qt::Unchecked;
}

Qt::ItemFlags FileTreeModel::flags(const QModelIndex &index) const
{
    Qt::ItemFlags flags = QAbstractItemModel::flags(index);
    if (index.isValid()) {
        flags.setFlag(Qt::ItemIsUserCheckable, m_reviewable && nodeAt(index).counts.changedFiles > 0);
        flags.setFlag(Qt::ItemNeverHasChildren, nodeAt(index).file >= 0);
    }
    return flags;
}

bool FileTreeModel::setData(const QModelIndex &index, const QVariant &value, int role)
{
    if (role != Qt::CheckStateRole || !flags(index).testFlag(Qt::ItemIsUserCheckable))
        return false;
    QStringList paths;
    collectPaths(nodeAt(index), paths);
    emit reviewedChosen(paths, value.toInt() == Qt::Checked);
    return true;
}

void FileTreeModel::collectPaths(const Node &node, QStringList &paths) const
{
    if (node.file >= 0)
        paths.append(m_rows.file(node.file).path());
    for (const int child : node.children)
        collectPaths(m_nodes[child], paths);
}

} // namespace gavel
