// SPDX-License-Identifier: MIT
#pragma once

#include "ui/session/workbench.h"

class QBoxLayout;

namespace gavel {

class Button;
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

    void setFilter(std::optional<RowStatus> status);
    void restoreRows(const QString &path, const QString &name, int column);
    void showRow();
    void showInDiff(const QModelIndex &index);
    void explainGap();
    [[nodiscard]] QBoxLayout *rowHeading(const QModelIndex &index);

    MatrixModel *m_matrix;
    MatrixView *m_view;
    ScrollPane *m_detail;
    QList<Filter> m_filters;
    std::optional<RowStatus> m_only;
    QHash<QString, bool> m_unfolded; ///< by path
};

} // namespace gavel
