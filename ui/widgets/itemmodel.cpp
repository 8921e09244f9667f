// SPDX-License-Identifier: MIT
#include "ui/widgets/itemmodel.h"

#include "model/text.h"
#include "model/tr.h"
#include "ui/theme/titles.h"

namespace gavel {
namespace {

QString spoken(const ListItem &item)
{
    QStringList parts{item.heading, item.lead.text, plainTitle(item.title), item.subtitle};
    for (const Pill &pill : item.pills)
        parts.append(pill.text);
    parts.removeAll(QString());
    return visibleText(parts.join(u", "_s));
}

} // namespace

QVariant ItemModel::data(const QModelIndex &index, int role) const
{
    if (!index.isValid())
        return {};
    switch (role) {
    case KeyRole: return keyAt(index.row());
    case HasHeadingRole: return hasHeadingAt(index.row());
    case ItemRole: return QVariant::fromValue(itemAt(index.row()));
    case Qt::DisplayRole: return visibleText(plainTitle(itemAt(index.row()).title));
    case Qt::AccessibleTextRole: return spoken(itemAt(index.row()));
    case Qt::ToolTipRole: return plainTip(plainTitle(itemAt(index.row()).title) + u'\n' + itemAt(index.row()).subtitle);
    case Qt::CheckStateRole:
        if (const std::optional<bool> checked = itemAt(index.row()).checked)
            return static_cast<int>(*checked ? Qt::Checked : Qt::Unchecked);
        return {};
    default: return {};
    }
}

} // namespace gavel
