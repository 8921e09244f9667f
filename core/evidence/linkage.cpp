// SPDX-License-Identifier: MIT
#include "evidence/linkage.h"

#include <algorithm>
#include <cmath>
#include <map>
#include <queue>
#include <tuple>
#include <utility>

namespace gavel::evidence {
namespace {

/// 1 would give the plain mean. Many weak resemblances are better evidence than one.
constexpr double pairCountExponent = 0.85;

struct Group {
    QList<int> items;           ///< none once it has joined another
    std::map<int, double> sums; ///< of the links to each other group
};

class Linkage {
public:
    Linkage(const std::vector<Link> &links, double least) : m_least(least)
    {
        for (const Link &link : links) {
            m_groups.resize(std::max<size_t>(m_groups.size(), std::max(link.one, link.other) + size_t(1)));
            for (const auto &[item, other] : {std::pair(link.one, link.other), {link.other, link.one}}) {
                if (m_groups[item].items.isEmpty())
                    m_groups[item].items = {item};
                m_groups[item].sums[other] = link.similarity;
            }
            offer(link.one, link.other);
        }
    }

    QList<QList<int>> run(const PairTest &mayShare)
    {
        while (!m_offers.empty()) {
            const auto [offered, negatedOne, negatedOther] = m_offers.top();
            m_offers.pop();
            if (mean(-negatedOne, -negatedOther) == offered && mayJoin(-negatedOne, -negatedOther, mayShare))
                join(-negatedOne, -negatedOther);
        }
        QList<QList<int>> groups;
        for (Group &group : m_groups) {
            if (group.items.size() > 1) {
                std::ranges::sort(group.items);
                groups.append(group.items);
            }
        }
        return groups;
    }

private:
    [[nodiscard]] double mean(int one, int other) const
    {
        const Group &group = m_groups[one];
        const auto sum = group.sums.find(other);
        if (sum == group.sums.end())
            return 0;
        return sum->second / std::pow(group.items.size() * m_groups[other].items.size(), pairCountExponent);
    }

    void offer(int one, int other)
    {
        if (const double similarity = mean(one, other); similarity >= m_least)
            m_offers.emplace(similarity, -std::min(one, other), -std::max(one, other));
    }

    [[nodiscard]] bool mayJoin(int one, int other, const PairTest &mayShare) const
    {
        return std::ranges::all_of(m_groups[one].items, [&](int item) {
            return std::ranges::all_of(m_groups[other].items, [&](int partner) { return mayShare(item, partner); });
        });
    }

    void join(int one, int other)
    {
        Group &kept = m_groups[one];
        const Group absorbed = std::exchange(m_groups[other], {});
        kept.items += absorbed.items;
        for (const auto &[neighbour, sum] : absorbed.sums) {
            m_groups[neighbour].sums.erase(other);
            if (neighbour != one)
                m_groups[neighbour].sums[one] = kept.sums[neighbour] += sum;
        }
        for (const auto &[neighbour, sum] : kept.sums)
            offer(one, neighbour);
    }

    double m_least;
    std::vector<Group> m_groups;
    /// Groups are negated, so that of equal offers the earliest wins. An offer is stale if its mean has changed.
    std::priority_queue<std::tuple<double, int, int>> m_offers;
};

} // namespace

QList<QList<int>> linkByAverage(const std::vector<Link> &links, double least, const PairTest &mayShare)
{
    return Linkage(links, least).run(mayShare);
}

} // namespace gavel::evidence
