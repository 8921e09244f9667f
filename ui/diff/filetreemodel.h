// SPDX-License-Identifier: MIT
#pragma once

#include "ui/diff/difflayout.h"

#include <QAbstractItemModel>

namespace gavel {

/// The files of a diff in their folders. A folder that holds nothing but another shares a row with it.
class FileTreeModel : public QAbstractItemModel {
    Q_OBJECT

public:
    /// Of a file, or summed over a folder.
    struct Counts {
        int added = 0;
        int removed = 0;
        int findings = 0;
        std::optional<Severity> worst;
        int changedFiles = 0;
        int reviewedFiles = 0;
    };

    using QAbstractItemModel::QAbstractItemModel;

    /// Resets only if the files are others. If `reviewable`, those of the change can be ticked.
    void setRows(const DiffLayout &rows, bool reviewable);
    [[nodiscard]] QModelIndex indexOfFile(int file) const;
    /// -1 for a folder.
    [[nodiscard]] int fileAt(const QModelIndex &index) const { return nodeAt(index).file; }
    [[nodiscard]] Counts countsAt(const QModelIndex &index) const { return nodeAt(index).counts; }

    [[nodiscard]] QModelIndex index(int row, int column, const QModelIndex &parent = {}) const override;
    [[nodiscard]] QModelIndex parent(const QModelIndex &index) const override;
    [[nodiscard]] int rowCount(const QModelIndex &parent = {}) const override;
    [[nodiscard]] int columnCount(const QModelIndex & = {}) const override { return 1; }
    [[nodiscard]] QVariant data(const QModelIndex &index, int role) const override;
    [[nodiscard]] Qt::ItemFlags flags(const QModelIndex &index) const override;
    bool setData(const QModelIndex &index, const QVariant &value, int role) override;

signals:
    void reviewedChosen(const QStringList &paths, bool reviewed);

private:
    struct Node {
        QString name;
        int parent = 0;
        int row = 0;
        int file = -1;
        QList<int> children;
        Counts counts;
    };

    [[nodiscard]] const Node &nodeAt(const QModelIndex &index) const;
    int addNode(int parent, const QString &name, int file);
    /// Adds the files from `first` up to `end`, whose paths have `prefix` characters in common.
    void addFiles(int parent, int first, int end, qsizetype prefix);
    void count();
    void collectPaths(const Node &node, QStringList &paths) const;

    DiffLayout m_rows;
    bool m_reviewable = false;
    QList<Node> m_nodes{Node()}; ///< the root first, and each before its children
    QList<int> m_nodeOfFile;
};

} // namespace gavel
