// SPDX-License-Identifier: MIT
#include "evidence/clustering.h"

#include "evidence/linkage.h"
#include "evidence/snapshotfiles.h"
#include "evidence/terms.h"

#include <algorithm>

namespace gavel {

QList<QList<qsizetype>> clusterFindings(const QList<Finding> &findings)
{
    using namespace evidence;
    constexpr int mostNeighbours = 100;
    constexpr double leastSimilarity = 0.25;
    std::vector<std::tuple<QString, int, int>> order;
    std::vector<int> exclusive;
    std::vector<Terms> terms;
    QHash<QString, int> reviewers;
    for (const Finding &finding : findings) {
        const Anchor anchor = finding.evidence.anchor.value_or(Anchor());
        order.emplace_back(anchor.path, anchor.line, static_cast<int>(order.size()));
        const int reviewer = *reviewers.insert(finding.reviewer, reviewers.value(finding.reviewer, reviewers.size()));
        exclusive.push_back(finding.fromAnalyser ? reviewer : -1);
        terms.push_back(termsOf(finding.claim));
    }
    std::ranges::sort(order);
    std::vector<Link> links;
    for (size_t at = 0; at < order.size(); ++at) {
        const auto &[path, line, one] = order[at];
        for (size_t next = at + 1; next < std::min(order.size(), at + mostNeighbours); ++next) {
            const auto &[otherPath, otherLine, other] = order[next];
            if (otherPath != path || otherLine > line + (findings[one].fromAnalyser ? 0 : 3))
                break;
            links.push_back({one, other, similarity(terms[one], terms[other], {})});
        }
    }
    QList<QList<qsizetype>> clusters;
    for (const QList<int> &group : linkByAverage(exclusive, links, leastSimilarity))
        clusters.append(QList<qsizetype>(group.begin(), group.end()));
    return clusters;
}

} // namespace gavel
