// SPDX-License-Identifier: MIT
#include "rules/listindex.h"

#include <algorithm>
#include <numeric>

namespace gavel {
namespace {

QString listedPath(const Finding &finding)
{
    if (const std::optional<Anchor> &place = finding.evidence.place())
        return place->path;
    return finding.claim.places.isEmpty() ? QString() : finding.claim.places.constFirst().path;
}

class NameTable {
public:
    int add(const QString &name)
    {
        if (m_last < 0 || m_names.at(m_last) != name) {
            m_last = m_numbers.value(name, -1);
            if (m_last < 0) {
                m_last = static_cast<int>(m_names.size());
                m_numbers.insert(name, m_last);
                m_names.append(name);
            }
        }
        return m_last;
    }

    /// Sorts the names, and renumbers that field of the members.
    QStringList finish(std::vector<ListIndex::Member> &members, int ListIndex::Member::*field) const
    {
        std::vector<int> order(m_names.size());
        std::iota(order.begin(), order.end(), 0);
        std::ranges::sort(order, [this](int left, int right) {
            const QString &a = m_names.at(left);
            const QString &b = m_names.at(right);
            if (a.isEmpty() || b.isEmpty())
                return !a.isEmpty();
            const int caseless = a.compare(b, Qt::CaseInsensitive);
            return caseless != 0 ? caseless < 0 : a < b;
        });
        QStringList sorted;
        std::vector<int> renumbered(order.size());
        for (const int number : order) {
            renumbered[number] = static_cast<int>(sorted.size());
            sorted.append(m_names.at(number));
        }
        for (ListIndex::Member &member : members)
            member.*field = renumbered[member.*field];
        return sorted;
    }

private:
    QStringList m_names;
    QHash<QString, int> m_numbers;
    int m_last = -1;
};

} // namespace

ListIndex::ListIndex(Review indexed) : review(std::move(indexed))
{
    NameTable pathTable;
    NameTable reviewerTable;
    NameTable ruleTable;
    // The findings are read in their own order, which is that of their memory.
    std::vector<Member> byOrder;
    byOrder.reserve(review.findings.size());
    for (const FindingState &state : review.findings) {
        byOrder.push_back({&state, static_cast<int>(byOrder.size()), pathTable.add(listedPath(state.finding)),
                           reviewerTable.add(state.finding.reviewer), ruleTable.add(state.finding.claim.ruleId)});
    }
    members.reserve(byOrder.size());
    starts.reserve(review.clusters.size() + 1);
    for (const Cluster &cluster : review.clusters) {
        starts.push_back(static_cast<int>(members.size()));
        for (const FindingId &id : cluster.findings)
            members.push_back(byOrder[review.findingIndex.value(id)]);
    }
    starts.push_back(static_cast<int>(members.size()));
    paths = pathTable.finish(members, &Member::path);
    reviewers = reviewerTable.finish(members, &Member::reviewer);
    rules = ruleTable.finish(members, &Member::rule);
}

int listedLine(const Finding &finding)
{
    if (const std::optional<Anchor> &place = finding.evidence.place())
        return place->line;
    return finding.claim.places.isEmpty() ? 0 : finding.claim.places.constFirst().line;
}

bool isUndecided(const FindingState &state)
{
    return state.inPlay() && std::ranges::none_of(state.rulings, &Ruling::holds);
}

} // namespace gavel
