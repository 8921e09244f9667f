// SPDX-License-Identifier: MIT
#include "ui/findings/findingsmodel.h"

#include "model/tr.h"
#include "ui/findings/findingnames.h"
#include "ui/findings/pendingrulings.h"
#include "ui/theme/pills.h"

#include <algorithm>

namespace gavel {
namespace {

/// No cluster's id starts so.
constexpr QChar headingSign = u'#';

/// A folded group shows nothing else of its rulings.
QList<Pill> progressOf(const ListGroup &group)
{
    if (group.undecided == group.count)
        return {};
    if (group.undecided == 0)
        return {{Tr::tr("Decided"), Tone::Good}};
    return {{Tr::tr("%n left", nullptr, group.undecided), Tone::Accent}};
}

} // namespace

FindingsModel::FindingsModel(const PendingRulings &pending, QObject *parent) : ItemModel(parent), m_pending(pending)
{
    connect(&pending, &PendingRulings::changed, this, &FindingsModel::repaint);
}

void FindingsModel::setList(SharedList list)
{
    beginResetModel();
    m_list = std::move(list);
    layOut();
    if (!m_list)
        m_picked.clear();
    const QSet<ClusterId> before = std::exchange(m_selection, m_picked);
    m_selection.removeIf([this](const ClusterId &id) { return m_list->rowOf(id) < 0; });
    endResetModel();
    if (m_selection != before)
        emit selectionChanged();
}

void FindingsModel::reword(SharedList list)
{
    m_list = std::move(list);
    repaint();
}

void FindingsModel::setFolds(const Folds &folds)
{
    beginResetModel();
    m_folds = folds;
    layOut();
    endResetModel();
}

void FindingsModel::layOut()
{
    m_headings.clear();
    m_rowCount = m_list && m_list->groups.isEmpty() ? static_cast<int>(m_list->rows.size()) : 0;
    if (!m_list)
        return;
    for (const ListGroup &group : m_list->groups) {
        m_headings.append(m_rowCount);
        m_rowCount += 1 + (m_folds.has(group.key) ? 0 : group.count);
    }
}

void FindingsModel::repaint()
{
    if (m_rowCount > 0)
        emit dataChanged(index(0), index(m_rowCount - 1));
}

void FindingsModel::setSelection(QSet<ClusterId> selection)
{
    m_picked = selection;
    if (selection.isEmpty() && m_selection.isEmpty())
        return;
    m_selection = std::move(selection);
    repaint();
    emit selectionChanged();
}

bool FindingsModel::isSelected(const ListGroup &group) const
{
    if (m_selection.size() == m_list->rows.size() || m_selection.size() < group.count)
        return m_selection.size() >= group.count;
    const auto first = m_list->rows.cbegin() + group.first;
    return std::all_of(first, first + group.count,
                       [this](const Listed &listed) { return m_selection.contains(listed.cluster->id); });
}

const ListGroup *FindingsModel::groupAt(int row) const
{
    if (m_headings.isEmpty() || row < 0 || row >= m_rowCount)
        return nullptr;
    return &m_list->groups.at(std::ranges::upper_bound(m_headings, row) - m_headings.cbegin() - 1);
}

const Listed *FindingsModel::listedAt(int row) const
{
    if (row < 0 || row >= m_rowCount)
        return nullptr;
    const ListGroup *group = groupAt(row);
    if (!group)
        return &m_list->rows.at(row);
    const int within = row - m_headings.at(group - m_list->groups.constData());
    return within == 0 ? nullptr : &m_list->rows.at(group->first + within - 1);
}

int FindingsModel::rowOf(const QString &key) const
{
    if (!m_list)
        return -1;
    const QList<ListGroup> &groups = m_list->groups;
    if (key.startsWith(headingSign))
        return m_headings.value(std::ranges::find(groups, key.mid(1), &ListGroup::key) - groups.cbegin(), -1);
    const int listed = m_list->rowOf({key});
    if (listed < 0 || groups.isEmpty())
        return listed;
    const qsizetype at = std::ranges::upper_bound(groups, listed, {}, &ListGroup::first) - groups.cbegin() - 1;
    return m_headings.at(at) + (m_folds.has(groups.at(at).key) ? 0 : 1 + listed - groups.at(at).first);
}

int FindingsModel::rowCount(const QModelIndex &parent) const
{
    return parent.isValid() ? 0 : m_rowCount;
}

QVariant FindingsModel::data(const QModelIndex &index, int role) const
{
    QVariant value = ItemModel::data(index, role);
    if (role != Qt::AccessibleTextRole || !index.isValid())
        return value;
    if (const Listed *listed = listedAt(index.row()))
        return m_selection.contains(listed->cluster->id) ? Tr::tr("Selected: %1").arg(value.toString()) : value;
    return (m_folds.has(groupAt(index.row())->key) ? Tr::tr("Folded group: %1") : Tr::tr("Group: %1"))
        .arg(value.toString());
}

ListItem FindingsModel::itemAt(int row) const
{
    const Listed *listed = listedAt(row);
    if (!listed) {
        const ListGroup &group = *groupAt(row);
        return {.key = keyAt(row),
                .title = group.title,
                .subtitle = Tr::tr("%n finding(s)", nullptr, group.count),
                .pills = progressOf(group)};
    }
    const FindingState lead = m_pending.leadOf(*listed);
    return {.key = listed->cluster->id.hex,
            .lead = pillFor(lead.severity),
            .title = lead.finding.claim.title,
            .subtitle = dotted({shortPlace(lead.finding), raisedBy(m_list->review, *listed->cluster)}),
            .pills = statePills(lead),
            .dimmed = !lead.inPlay(),
            .checked = m_selection.isEmpty() ? std::nullopt : std::optional(m_selection.contains(listed->cluster->id))};
}

QString FindingsModel::keyAt(int row) const
{
    const Listed *listed = listedAt(row);
    return listed ? listed->cluster->id.hex : headingSign + groupAt(row)->key;
}

} // namespace gavel
