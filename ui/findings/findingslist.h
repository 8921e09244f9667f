// SPDX-License-Identifier: MIT
#pragma once

#include "model/listing.h"

#include <QSet>
#include <QTableView>

#include <functional>

namespace gavel {

class FindingsModel;

/// The list of findings. It is a table of one column, because a QListView lays out every row whenever it is reset.
class FindingsList : public QTableView {
    Q_OBJECT

public:
    explicit FindingsList(FindingsModel *model);

    /// Null on a heading.
    [[nodiscard]] const Listed *current() const;
    [[nodiscard]] QString currentKey() const;
    /// The current cluster, or on a heading its whole group.
    [[nodiscard]] QSet<ClusterId> clustersAtCurrent() const;
    /// Unfolds its group if need be. False if it is not listed.
    bool goTo(const ClusterId &cluster);
    /// Over the headings of open groups.
    void step(int rows);
    /// To the first finding or folded group beneath the current row that is none of those, if there is one.
    void movePast(const QSet<ClusterId> &clusters);

    /// Runs something that resets the model, and goes back to the same row at the same height. If that has gone, it
    /// takes the next one that is left, or with `fromTop` the first. Nothing is signalled.
    void keepingPlace(const std::function<void()> &change, bool fromTop = false);
    /// Makes the current row the one that `fromTop` tries first. Any move of the user's does so too, and a half-typed
    /// filter that hides the row does not.
    void keepCurrent();

    /// These go by the current row.
    void toggleSelected();
    void toggleGroupSelected();
    void toggleFolded();
    void toggleAllFolded();

    void selectAll() override;
    /// Letters are commands.
    void keyboardSearch(const QString &) override {}

signals:
    void currentKeyChanged();
    /// The current row was clicked again, or Enter was pressed on it.
    void currentWanted();

protected:
    void currentChanged(const QModelIndex &current, const QModelIndex &previous) override;
    QModelIndex moveCursor(CursorAction action, Qt::KeyboardModifiers modifiers) override;
    void keyPressEvent(QKeyEvent *event) override;
    void mousePressEvent(QMouseEvent *event) override;
    void mouseDoubleClickEvent(QMouseEvent *event) override;
    void mouseMoveEvent(QMouseEvent *event) override;

private:
    void setCurrentRow(int row);
    /// With the rows on either side in view.
    void moveTo(int row);
    [[nodiscard]] bool isOpenHeading(int row) const;
    void sizeRows();
    void toggleFoldAt(int row);
    void toggleSelectedAt(int row);
    /// Selects from where the run began to that row, which becomes current.
    void extendTo(int row);

    FindingsModel *m_model;
    QList<int> m_shortRows;
    QString m_keptKey;
    /// A run that Shift is extending: its first row, and what was selected before it.
    int m_runStart = -1;
    QSet<ClusterId> m_beforeRun;
};

} // namespace gavel
