// SPDX-License-Identifier: MIT
#pragma once

#include <QHeaderView>

namespace gavel {

class MatrixModel;

/// The room to the left of the content of a cell or heading.
[[nodiscard]] int marginIn(const QRect &cell);

/// The reviewers' names. Seats stand under their panel's name, and a narrow column breaks a name over two lines.
class MatrixHeader : public QHeaderView {
public:
    explicit MatrixHeader(const MatrixModel *matrix);

    /// At which the reviewer's name can still be read.
    [[nodiscard]] int leastWidth(int section) const;
    /// At which its standing can be read too.
    [[nodiscard]] int fullWidth(int section) const;
    /// In the viewport. The first and the last section do not scroll.
    [[nodiscard]] int leftOf(int section) const;
    /// Call it once the columns have their widths.
    void fitHeight();

protected:
    void paintEvent(QPaintEvent *event) override;
    bool viewportEvent(QEvent *event) override;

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
