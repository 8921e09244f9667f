// SPDX-License-Identifier: MIT
#include "evidence/pairing.h"

#include "evidence/snapshotfiles.h"
#include "model/parallel.h"

#include <algorithm>
#include <cmath>
#include <numeric>
#include <utility>

namespace gavel::evidence {
namespace {

constexpr int pairingDistance = 3;
constexpr int distantLines = 10;
constexpr double nearby = 0.85;
constexpr double vague = 0.7;
constexpr double distant = 0.5;

int numberOf(QHash<QString, int> &numbers, const QString &name)
{
    const auto known = numbers.constFind(name);
    return known != numbers.constEnd() ? *known : *numbers.insert(name, static_cast<int>(numbers.size()));
}

} // namespace

Pairing::Pairing(const FindingView &findings) : m_findings(findings), m_order(findings.size())
{
    QHash<QString, int> reviewers;
    QHash<QString, int> paths{{QString(), 0}};
    m_items.reserve(findings.size());
    for (const Finding &finding : findings) {
        const Evidence &evidence = finding.evidence;
        // A refuted finding has a file at most: the code nearest to its quote is not what it is about.
        const LineRange lines =
            evidence.anchor ? rangeOf(evidence.anchor->line, evidence.anchor->endLine) : LineRange();
        m_items.push_back({.reviewer = numberOf(reviewers, finding.reviewer),
                           .path = evidence.place() ? numberOf(paths, evidence.place()->path) : 0,
                           .lines = lines,
                           .needsSearch = !finding.fromAnalyser || lines.first == 0});
    }
    if (reviewers.size() < 2)
        return;
    std::iota(m_order.begin(), m_order.end(), 0);
    std::ranges::sort(m_order, {},
                      [&](int index) { return std::tuple(m_items[index].path, m_items[index].lines.first, index); });

    pairByPlace();
    const Postings postings = weighTerms();
    std::vector<int> lastSeenBy(m_items.size(), -1);
    for (int position = 0; std::cmp_less(position, m_order.size()); ++position) {
        if (m_items[m_order[position]].needsSearch)
            pairByTerms(position, postings, lastSeenBy);
    }
    std::ranges::sort(m_pairs);
    m_pairs.erase(std::unique(m_pairs.begin(), m_pairs.end()), m_pairs.end());
}

void Pairing::pairByPlace()
{
    constexpr size_t mostNeighbours = 24;
    for (size_t position = 0; position < m_order.size(); ++position) {
        const int one = m_order[position];
        Item &item = m_items[one];
        const size_t end = item.lines.first > 0 ? std::min(m_order.size(), position + 1 + mostNeighbours) : 0;
        for (size_t next = position + 1; next < end; ++next) {
            const int other = m_order[next];
            Item &neighbour = m_items[other];
            if (neighbour.path != item.path || neighbour.lines.distanceTo(item.lines) > distantLines)
                break;
            if (next == position + mostNeighbours && neighbour.lines.distanceTo(item.lines) == 0)
                item.needsSearch = neighbour.needsSearch = true;
            if (closeness(one, other) > 0) {
                m_pairs.emplace_back(std::minmax(one, other));
                item.isPaired = neighbour.isPaired = true;
            }
        }
    }
}

Pairing::Postings Pairing::weighTerms()
{
    const auto isCompared = [](const Item &item) { return item.isPaired || item.needsSearch; };
    forRunsInParallel(std::ssize(m_items), [&](qsizetype begin, qsizetype end) {
        for (qsizetype index = begin; index < end; ++index) {
            if (isCompared(m_items[index]))
                m_items[index].terms = termsOf(m_findings[index].claim);
        }
    });
    Postings postings;
    postings.reserve(m_items.size());
    for (int position = 0; std::cmp_less(position, m_order.size()); ++position) {
        for (const size_t term : m_items[m_order[position]].terms)
            postings[term].push_back(position);
    }
    const auto count = static_cast<double>(std::ranges::count_if(m_items, isCompared));
    forRunsInParallel(std::ssize(m_items), [&](qsizetype begin, qsizetype end) {
        for (qsizetype index = begin; index < end; ++index)
            weigh(m_items[index], m_findings[index].evidence, postings, count);
    });
    return postings;
}

void Pairing::weigh(Item &item, const Evidence &evidence, const Postings &postings, double count)
{
    constexpr double placeWeight = 0.5;
    const Terms place = item.terms.empty() ? Terms() : placeTermsOf(evidence);
    item.weights.reserve(item.terms.size());
    for (const size_t term : item.terms) {
        const double rarity = 1 + std::log((count + 1) / static_cast<double>(postings.at(term).size() + 1));
        item.weights.push_back(
            static_cast<float>(std::sqrt(rarity) * (std::ranges::binary_search(place, term) ? placeWeight : 1)));
    }
    const float length =
        std::sqrt(std::inner_product(item.weights.begin(), item.weights.end(), item.weights.begin(), 0.0F));
    for (float &weight : item.weights)
        weight /= length;
}

/// Looks through the findings that share a term with this one, rarest term first, nearest findings only.
void Pairing::pairByTerms(int position, const Postings &postings, std::vector<int> &lastSeenBy)
{
    const int one = m_order[position];
    const qsizetype reach = m_findings[one].fromAnalyser ? 8 : 64;
    std::vector<std::pair<size_t, size_t>> byRarity;
    for (const size_t term : m_items[one].terms)
        byRarity.emplace_back(postings.at(term).size(), term);
    std::ranges::sort(byRarity);
    qsizetype seen = 0;
    for (const auto &[size, term] : byRarity) {
        const std::vector<int> &positions = postings.at(term);
        const qsizetype own = std::ranges::lower_bound(positions, position) - positions.begin();
        const qsizetype end = std::min<qsizetype>(own + reach + 1, std::ssize(positions));
        for (qsizetype at = std::max<qsizetype>(0, own - reach); at < end; ++at) {
            const int other = m_order[positions[at]];
            if (other == one || std::exchange(lastSeenBy[other], one) == one)
                continue;
            ++seen;
            if (closeness(one, other) > 0)
                m_pairs.emplace_back(std::minmax(one, other));
        }
        if (seen >= 2 * reach)
            return;
    }
}

bool Pairing::haveLines(int one, int other) const
{
    return m_items[one].lines.first > 0 && m_items[other].lines.first > 0;
}

double Pairing::closeness(int one, int other) const
{
    const Item &a = m_items[one];
    const Item &b = m_items[other];
    const Finding &first = m_findings[one];
    const Finding &second = m_findings[other];
    const bool areAnalysers = first.fromAnalyser && second.fromAnalyser;
    if ((areAnalysers && a.reviewer == b.reviewer) || (a.path != b.path && a.path != 0 && b.path != 0))
        return 0;
    if (!haveLines(one, other))
        return a.path == b.path && a.lines == b.lines && !areAnalysers ? 1 : vague;

    const int distance = a.lines.distanceTo(b.lines);
    if (distance == 0)
        return 1;
    const QString &function = first.evidence.function;
    const bool knowsFunctions = !function.isEmpty() && !second.evidence.function.isEmpty();
    if (areAnalysers || (knowsFunctions && function != second.evidence.function))
        return 0;
    if (distance <= pairingDistance)
        return nearby;
    if (distance <= distantLines)
        return vague;
    return knowsFunctions ? distant : 0;
}

double Pairing::wordSimilarity(int one, int other) const
{
    const Item &a = m_items[one];
    const Item &b = m_items[other];
    double sum = 0;
    int shared = 0;
    for (size_t left = 0, right = 0; left < a.terms.size() && right < b.terms.size();) {
        if (a.terms[left] == b.terms[right]) {
            sum += a.weights[left++] * b.weights[right++];
            ++shared;
        } else if (a.terms[left] < b.terms[right]) {
            ++left;
        } else {
            ++right;
        }
    }
    // Between two short titles one common word weighs much and means little, unless they are about the same lines.
    return shared > 1 || (haveLines(one, other) && a.lines.distanceTo(b.lines) == 0) ? sum : 0;
}

} // namespace gavel::evidence
