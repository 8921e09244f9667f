// SPDX-License-Identifier: MIT
#include "evidence/linkage.h"

#include <algorithm>
#include <map>
#include <queue>

namespace gavel::evidence {
namespace {

struct Group {
    QList<int> items; ///< none once it has joined another
    QList<int> exclusive;
    std::map<int, double> sums; ///< of the links to each other group
};

class Linkage {
public:
    Linkage(const std::vector<int> &exclusive, const std::vector<Link> &links, double least) : m_least(least)
    {
        for (const Link &link : links) {
            for (const auto &[item, other] : {std::pair(link.one, link.other), {link.other, link.one}}) {
                Group &group = m_groups[item];
                if (group.items.isEmpty())
                    group = {{item}, exclusive[item] < 0 ? QList<int>() : QList<int>{exclusive[item]}, {}};
                group.sums[other] = link.similarity;
            }
            offer(link.one, link.other);
        }
    }

    QList<QList<int>> run()
    {
        while (!m_offers.empty()) {
            const auto [offered, negatedOne, negatedOther] = m_offers.top();
            m_offers.pop();
            if (mean(-negatedOne, -negatedOther) == offered && mayJoin(-negatedOne, -negatedOther))
                join(-negatedOne, -negatedOther);
        }
        QList<QList<int>> groups;
        for (auto &[first, group] : m_groups) {
            std::ranges::sort(group.items);
            if (group.items.size() > 1)
                groups.append(group.items);
        }
        return groups;
    }

private:
    double mean(int one, int other)
    {
        const Group &group = m_groups[one];
        const auto sum = group.sums.find(other);
        if (sum == group.sums.end())
            return 0;
        return sum->second / static_cast<double>(group.items.size() * m_groups[other].items.size());
    }

    void offer(int one, int other)
    {
        if (const double similarity = mean(one, other); similarity >= m_least)
            m_offers.emplace(similarity, -std::min(one, other), -std::max(one, other));
    }

    bool mayJoin(int one, int other)
    {
        return std::ranges::none_of(m_groups[one].exclusive,
                                    [&](int number) { return m_groups[other].exclusive.contains(number); });
    }

    void join(int one, int other)
    {
        Group &kept = m_groups[one];
        const Group absorbed = std::exchange(m_groups[other], {});
        kept.items += absorbed.items;
        kept.exclusive += absorbed.exclusive;
        for (const auto &[neighbour, sum] : absorbed.sums) {
            m_groups[neighbour].sums.erase(other);
            if (neighbour != one)
                m_groups[neighbour].sums[one] = kept.sums[neighbour] += sum;
        }
        for (const auto &[neighbour, sum] : kept.sums)
            offer(one, neighbour);
    }

    double m_least;
    std::map<int, Group> m_groups;
    /// Groups are negated, so that of equal offers the earliest wins. An offer is stale if its mean has changed.
    std::priority_queue<std::tuple<double, int, int>> m_offers;
};

} // namespace

QList<QList<int>> linkByAverage(const std::vector<int> &exclusive, const std::vector<Link> &links, double least)
{
    return Linkage(exclusive, links, least).run();
}

} // namespace gavel::evidence
