// SPDX-License-Identifier: MIT
#pragma once

#include <QTreeView>

namespace gavel {

class DiffView;
class FileTreeModel;

/// The files of a diff, with their counts and reviewed marks. It leads the diff and follows it, and costs nothing while
/// it is hidden.
class FileTree : public QTreeView {
    Q_OBJECT

public:
    explicit FileTree(DiffView *view);

signals:
    void reviewedChosen(const QStringList &paths, bool reviewed);

protected:
    void showEvent(QShowEvent *event) override;
    void keyPressEvent(QKeyEvent *event) override;
    void mousePressEvent(QMouseEvent *event) override;
    void drawBranches(QPainter *painter, const QRect &rect, const QModelIndex &index) const override;
    void currentChanged(const QModelIndex &current, const QModelIndex &previous) override;

private:
    void catchUp();
    void follow();

    DiffView *m_view;
    FileTreeModel *m_files;
    bool m_stale = true;
    bool m_follows = false;
    int m_followed = -1;
};

} // namespace gavel
