// SPDX-License-Identifier: MIT
#pragma once

#include <QStyledItemDelegate>

class QAbstractItemView;

namespace gavel {

class FindingsModel;

/// Paints the rows and the group headings of a FindingsModel.
class FindingsDelegate : public QStyledItemDelegate {
public:
    FindingsDelegate(const FindingsModel &model, QAbstractItemView *view);

    [[nodiscard]] static int headingHeight();
    /// Where a click on a heading selects its group.
    [[nodiscard]] static QRect groupTickArea(const QRect &heading);

    void paint(QPainter *painter, const QStyleOptionViewItem &option, const QModelIndex &index) const override;

private:
    const FindingsModel &m_model;
    const QAbstractItemView *m_view;
};

} // namespace gavel
