// SPDX-License-Identifier: MIT
#pragma once

#include "ui/matrix/matrixtree.h"
#include "ui/session/derivation.h"
#include "ui/workbench/page.h"

#include <QModelIndex>
#include <QTimer>

class QBoxLayout;
class QLineEdit;

namespace gavel {

class Button;
class Label;
class MatrixModel;
class MatrixView;
class ScrollPane;
class StateView;

/// Who looked where, and what each said.
class MatrixPage : public Page {
    Q_OBJECT

public:
    explicit MatrixPage(Workbench &bench);

    void step(int rows) override;
    [[nodiscard]] QString place() const override;
    void returnTo(const QString &place) override;

protected:
    void refresh() override;
    void forget() override;

private:
    struct Filter {
        std::optional<RowStatus> status;
        QString name;
        Button *button = nullptr;
    };

    void addActions();
    void clearFilter();
    void setFilter(std::optional<RowStatus> status);
    void stepFilter(int direction);
    void showRows();
    void showTree(MatrixTree tree);
    void showChoice();
    void showInDiff(const QModelIndex &index);
    void explainChosenGaps();
    [[nodiscard]] QBoxLayout *heading(const QModelIndexList &rows);

    MatrixModel *m_matrix;
    MatrixView *m_view;
    StateView *m_state;
    ScrollPane *m_detail;
    QLineEdit *m_words;
    Label *m_hidden;
    Button *m_showAll;
    Label *m_notInvoked;
    QList<Filter> m_filters;
    std::optional<RowStatus> m_only;
    Derivation<MatrixTree> m_tree;
    QString m_wanted;            ///< the row to go to, once there are rows
    bool m_explainsNext = false; ///< the gaps are to be explained as soon as they are listed
    QTimer m_choiceChanged;      ///< one move may change the selection several times
};

} // namespace gavel
