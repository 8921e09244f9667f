// SPDX-License-Identifier: MIT
#pragma once

#include "ui/session/workbench.h"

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

/// Who looked where, and what each said.
class MatrixPage : public Page {
    Q_OBJECT

public:
    explicit MatrixPage(Workbench &bench);

    void step(int rows) override;

protected:
    void refresh() override;
    void forget() override;

private:
    struct Filter {
        std::optional<RowStatus> status;
        QString name;
        Button *button = nullptr;
    };

    void addKeys();
    void setFilter(std::optional<RowStatus> status);
    void stepFilter(int direction);
    void showRows();
    void showChoice();
    void showInDiff(const QModelIndex &index);
    void explainChosenGaps();
    [[nodiscard]] QBoxLayout *heading(const QModelIndexList &rows);

    MatrixModel *m_matrix;
    MatrixView *m_view;
    ScrollPane *m_detail;
    QLineEdit *m_words;
    Label *m_hidden;
    Button *m_showAll;
    Label *m_notInvoked;
    QList<Filter> m_filters;
    std::optional<RowStatus> m_only;
    QTimer m_choiceChanged; ///< one move may change the selection several times
};

} // namespace gavel
