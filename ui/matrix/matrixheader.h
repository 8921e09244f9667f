// SPDX-License-Identifier: MIT
#pragma once

#include <QHeaderView>

namespace gavel {

class MatrixModel;

/// Whether a cell or heading is too narrow for findings' names and a reviewer's standing.
[[nodiscard]] bool isNarrow(const QRect &cell);
/// The room to the left of its content.
[[nodiscard]] int marginIn(const QRect &cell);

/// The reviewers' names. Seats stand under their panel's name, and a narrow column breaks a name over two lines.
class MatrixHeader : public QHeaderView {
public:
    explicit MatrixHeader(const MatrixModel *matrix);

    /// At which the reviewer's name can still be read.
    [[nodiscard]] int leastWidth(int section) const;
    /// Call it once the columns have their widths.
    void fitHeight();

protected:
    void paintEvent(QPaintEvent *event) override;

private:
    /// "council" for "council/intent", "specialists" for the seat "bug-review"; empty for a reviewer that is no
    /// panel's.
    [[nodiscard]] QString panelAt(int section) const;
    [[nodiscard]] QString nameAt(int section) const;
    [[nodiscard]] QRect rectOf(int section) const;
    [[nodiscard]] int bandHeight() const;
    void paintName(QPainter &painter, int section) const;
    void paintPanels(QPainter &painter) const;

    const MatrixModel *m_matrix;
};

} // namespace gavel
