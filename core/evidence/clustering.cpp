// SPDX-License-Identifier: MIT
#include "evidence/clustering.h"

#include "evidence/concern.h"
#include "evidence/linkage.h"
#include "evidence/pairing.h"

#include <QHash>

#include <algorithm>

namespace gavel {
namespace {

using namespace evidence;

constexpr double leastSimilarityToCluster = 0.22;
/// A reviewer seldom says one thing twice, so its two alike findings speak against joining their groups.
constexpr double ownRepetition = -3;
/// Enough by itself on the same lines, and not on others.
constexpr double sameKindBonus = 0.25;
constexpr double otherKindFactor = 0.5;

class Scorer {
public:
    Scorer(const FindingView &findings, const Pairing &pairing) : m_findings(findings), m_pairing(pairing) {}

    double score(int one, int other)
    {
        const double words = m_pairing.wordSimilarity(one, other);
        if (m_pairing.reviewerOf(one) == m_pairing.reviewerOf(other))
            return ownRepetition * words;
        const double closeness = m_pairing.closeness(one, other);
        if (!m_pairing.haveLines(one, other))
            return closeness * words;
        const std::optional<bool> sameKind = isSameKind(one, other);
        if (!sameKind)
            return closeness * words;
        return *sameKind ? closeness * (words + sameKindBonus) : closeness * words * otherKindFactor;
    }

private:
    /// Empty if one of them does not say what kind it is.
    std::optional<bool> isSameKind(int one, int other)
    {
        const Claim &first = m_findings[one].claim;
        const Claim &second = m_findings[other].claim;
        if (std::ranges::any_of(first.cwes, [&](int cwe) { return second.cwes.contains(cwe); }))
            return true;
        // Between analysers, which come in great numbers, rules and CWE numbers have to do.
        const bool areAnalysers = m_findings[one].fromAnalyser && m_findings[other].fromAnalyser;
        if (areAnalysers && !first.ruleId.isEmpty() && first.ruleId == second.ruleId)
            return true;
        const Concerns ours = areAnalysers ? concernsOf(first.cwes) : concernsAt(one);
        const Concerns theirs = areAnalysers ? concernsOf(second.cwes) : concernsAt(other);
        return ours.any() && theirs.any() ? std::optional((ours & theirs).any()) : std::nullopt;
    }

    Concerns concernsAt(int finding)
    {
        const auto known = m_concerns.constFind(finding);
        return known != m_concerns.constEnd() ? *known
                                              : *m_concerns.insert(finding, concernsOf(m_findings[finding].claim));
    }

    const FindingView &m_findings;
    const Pairing &m_pairing;
    QHash<int, Concerns> m_concerns;
};

/// Weakens each link by how far it falls short of the best that either end has with the other's reviewer.
void favourBestMatches(std::vector<Link> &links, const Pairing &pairing)
{
    QHash<std::pair<int, int>, double> best;
    const auto bestOf = [&](int finding, int partner) -> double & {
        return best[{finding, pairing.reviewerOf(partner)}];
    };
    for (const Link &link : links) {
        for (const auto &[finding, partner] : {std::pair(link.one, link.other), {link.other, link.one}}) {
            double &similarity = bestOf(finding, partner);
            similarity = std::max(similarity, link.similarity);
        }
    }
    for (Link &link : links) {
        if (link.similarity > 0)
            link.similarity *=
                link.similarity / bestOf(link.one, link.other) * link.similarity / bestOf(link.other, link.one);
    }
}

} // namespace

QList<QList<qsizetype>> clusterFindings(const FindingView &findings)
{
    const Pairing pairing(findings);
    Scorer scorer(findings, pairing);
    std::vector<Link> links;
    for (const auto &[one, other] : pairing.pairs()) {
        if (const double similarity = scorer.score(one, other); similarity != 0)
            links.push_back({one, other, similarity});
    }
    favourBestMatches(links, pairing);

    const auto mayShare = [&](int one, int other) { return pairing.closeness(one, other) > 0; };
    QList<QList<qsizetype>> clusters;
    for (const QList<int> &group : linkByAverage(links, leastSimilarityToCluster, mayShare))
        clusters.append(QList<qsizetype>(group.begin(), group.end()));
    return clusters;
}

} // namespace gavel
