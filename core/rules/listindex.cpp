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

/// Whether the reviews have the same findings in the same order, each with the same path, reviewer and rule.
bool areNamedAlike(const Review &one, const Review &other)
{
    const auto alike = [](const FindingState &a, const FindingState &b) {
        return &a == &b
               || (listedPath(a.finding) == listedPath(b.finding) && a.finding.reviewer == b.finding.reviewer
                   && a.finding.claim.ruleId == b.finding.claim.ruleId);
    };
    return one.findingIndex.isSharedWith(other.findingIndex) && std::ranges::equal(one.findings, other.findings, alike);
}

} // namespace

ListIndex::ListIndex(Review indexed, const ListIndex *earlier) : review(std::move(indexed))
{
    if (earlier && !areNamedAlike(review, earlier->review))
        earlier = nullptr;
    const std::vector<Member> byOrder = earlier ? nameLike(*earlier) : nameAfresh();
    members.reserve(byOrder.size());
    starts.reserve(review.clusters.size() + 1);
    qsizetype was = -1;
    for (const Cluster &cluster : review.clusters) {
        starts.push_back(static_cast<int>(members.size()));
        was = earlier ? earlier->placeOf(cluster, was + 1) : -1;
        if (was >= 0 && earlier->review.clusters.at(was).findings.isSharedWith(cluster.findings)) {
            for (const Member &member : earlier->membersOf(was))
                members.push_back(byOrder[member.order]);
        } else {
            for (const FindingId &id : cluster.findings)
                members.push_back(byOrder[review.findingIndex.value(id)]);
        }
    }
    starts.push_back(static_cast<int>(members.size()));
}

qsizetype ListIndex::placeOf(const Cluster &other, qsizetype guess) const
{
    const bool guessed =
        guess < review.clusters.size() && review.clusters.at(guess).findings.isSharedWith(other.findings);
    return guessed ? guess : review.clusterIndex.value(other.id, -1);
}

std::vector<ListIndex::Member> ListIndex::nameAfresh()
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
    paths = pathTable.finish(byOrder, &Member::path);
    reviewers = reviewerTable.finish(byOrder, &Member::reviewer);
    rules = ruleTable.finish(byOrder, &Member::rule);
    return byOrder;
}

std::vector<ListIndex::Member> ListIndex::nameLike(const ListIndex &earlier)
{
    paths = earlier.paths;
    reviewers = earlier.reviewers;
    rules = earlier.rules;
    std::vector<Member> byOrder(review.findings.size());
    for (Member member : earlier.members) {
        member.state = &review.findings.at(member.order);
        byOrder[member.order] = member;
    }
    return byOrder;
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
