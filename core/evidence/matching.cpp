// SPDX-License-Identifier: MIT
#include "evidence/matching.h"

#include "evidence/snapshotfiles.h"
#include "evidence/terms.h"

#include <algorithm>
#include <unordered_map>

namespace gavel {
namespace {

using namespace evidence;

/// How alike two wordings must be: on the same code, near it, and with no line to go by.
constexpr double leastOnSameCode = 0.25;
constexpr double leastNearby = 0.4;
constexpr double leastWithoutLine = 0.5;
constexpr int nearbyLines = 3;
constexpr qsizetype mostNeighbours = 40;

/// Where a finding is, or else where it claims to be.
Spot spotOf(const Finding &finding)
{
    if (const std::optional<Anchor> &place = finding.evidence.place())
        return {place->path, place->side, rangeOf(place->line, place->endLine)};
    return {finding.claim.places.value(0).path, Side::New, {}};
}

bool hasLostItsCode(const Finding &finding)
{
    return finding.evidence.state == EvidenceState::Outdated;
}

bool isDistinctive(const QString &code)
{
    constexpr int leastCharacters = 16;
    return std::ranges::count_if(code, [](QChar character) { return character.isLetterOrNumber(); }) >= leastCharacters;
}

/// The least similarity at which the two are one finding, if their rules and places allow that at all.
std::optional<double> leastSimilarity(const Finding &fresh, const Finding &known)
{
    const bool hasRules = fresh.fromAnalyser && !fresh.claim.ruleId.isEmpty() && !known.claim.ruleId.isEmpty();
    if (hasRules && fresh.claim.ruleId != known.claim.ruleId)
        return std::nullopt;
    const LineRange here = spotOf(fresh).lines;
    const LineRange there = spotOf(known).lines;
    if (here.first == 0 || there.first == 0) {
        // Without a line, an analyser's messages differ in just the name that tells its findings apart.
        return hasRules ? std::nullopt : std::optional(leastWithoutLine);
    }
    const int distance = here.distanceTo(there);
    const bool isSameCode = !fresh.evidence.codeKey.isNull() && fresh.evidence.codeKey == known.evidence.codeKey;
    if (distance == 0)
        return hasRules && isSameCode ? 0 : leastOnSameCode;
    // Code that is still there and is not meant now was another finding's, unless the reviewer is loose with lines.
    if (!hasLostItsCode(known) && (fresh.fromAnalyser || isSameCode))
        return std::nullopt;
    if (distance <= nearbyLines)
        return leastNearby;
    const bool isSameFunction =
        !fresh.evidence.function.isEmpty() && fresh.evidence.function == known.evidence.function;
    return isSameFunction && !hasRules ? std::optional(leastWithoutLine) : std::nullopt;
}

class Matcher {
public:
    Matcher(const QList<Finding> &fresh, const FindingView &known)
        : m_fresh(fresh), m_known(known), m_matches(fresh.size()), m_isTaken(known.size())
    {
    }

    QList<std::optional<qsizetype>> run()
    {
        const auto atLine = [](const Finding &finding) {
            const Spot spot = spotOf(finding);
            return qHashMulti(0, spot.path, spot.side == Side::New, spot.lines.first, finding.claim.ruleId,
                              finding.claim.title);
        };
        const auto any = [](const Finding &) { return true; };
        // A comment on code is one finding, however it is edited.
        const auto threadOf = [](const Finding &one) {
            const Rare<Thread> &thread = one.claim.thread;
            return thread && !thread->commit.isEmpty() ? thread->url : QString();
        };
        pairEqual([&](const Finding &one) { return qHash(threadOf(one)); },
                  [&](const Finding &one) { return !threadOf(one).isEmpty(); });
        pairEqual([&](const Finding &one) { return qHashMulti(atLine(one), one.evidence.codeKey, one.claim.body); },
                  any);
        pairEqual(atLine, any);
        // Code that left its place keeps its finding in whichever file it turns up, if it is more than an "else:".
        pairEqual(
            [](const Finding &one) { return qHashMulti(0, one.evidence.codeKey, one.claim.ruleId, one.claim.title); },
            [](const Finding &one) { return hasLostItsCode(one) && !one.gone && isDistinctive(one.evidence.code); });
        // An invented quote has no place of its own, so only the claim can identify it.
        pairEqual(
            [](const Finding &one) {
                return qHashMulti(0, spotOf(one).path, one.claim.ruleId, one.claim.title, one.evidence.misses);
            },
            [](const Finding &one) { return one.evidence.refutation == Refutation::QuoteNotFound; });
        if (m_paired < m_fresh.size())
            pairSimilar();
        return m_matches;
    }

private:
    struct Candidate {
        double score = 0;
        qsizetype fresh = 0;
        qsizetype known = 0;
    };

    void pair(qsizetype fresh, qsizetype known)
    {
        // A new thread is a new finding, even if it repeats an old one.
        const Rare<Thread> &now = m_fresh[fresh].claim.thread;
        const Rare<Thread> &then = m_known[known].claim.thread;
        if (now && then && now->id != then->id)
            return;
        m_matches[fresh] = known;
        m_isTaken[known] = true;
        ++m_paired;
    }

    /// Findings with equal keys pair up in order, those that are gone or outdated last.
    template <class Key, class Test>
    void pairEqual(Key keyOf, Test isEligible)
    {
        if (m_paired == m_fresh.size())
            return;
        QMultiHash<size_t, qsizetype> waiting;
        for (const bool isStale : {true, false}) {
            for (qsizetype index = m_known.size(); index-- > 0;) {
                const Finding &known = m_known[index];
                if (!m_isTaken[index] && (known.gone || hasLostItsCode(known)) == isStale && isEligible(known))
                    waiting.insert(keyOf(known), index);
            }
        }
        for (qsizetype index = 0; index < m_fresh.size() && !waiting.isEmpty(); ++index) {
            const auto latest = m_matches[index] ? waiting.end() : waiting.find(keyOf(m_fresh[index]));
            if (latest != waiting.end()) {
                pair(index, *latest);
                waiting.erase(latest);
            }
        }
    }

    void pairSimilar()
    {
        QHash<QString, std::vector<std::pair<int, qsizetype>>> byPath;
        for (qsizetype index = 0; index < m_known.size(); ++index) {
            if (const Spot spot = spotOf(m_known[index]); !m_isTaken[index])
                byPath[spot.path].emplace_back(spot.lines.first, index);
        }
        for (auto &lines : byPath)
            std::ranges::sort(lines);
        std::vector<Candidate> candidates;
        for (qsizetype index = 0; index < m_fresh.size(); ++index) {
            if (const auto lines = byPath.constFind(spotOf(m_fresh[index]).path);
                !m_matches[index] && lines != byPath.constEnd())
                addCandidates(candidates, index, *lines);
        }
        std::ranges::sort(candidates, {},
                          [](const Candidate &one) { return std::tuple(-one.score, one.fresh, one.known); });
        for (const Candidate &candidate : candidates) {
            if (!m_matches[candidate.fresh] && !m_isTaken[candidate.known])
                pair(candidate.fresh, candidate.known);
        }
    }

    void addCandidates(std::vector<Candidate> &candidates, qsizetype index,
                       const std::vector<std::pair<int, qsizetype>> &lines)
    {
        constexpr double costOfLine = 0.02;
        const Finding &fresh = m_fresh[index];
        const LineRange here = spotOf(fresh).lines;
        const qsizetype middle = std::ranges::lower_bound(lines, std::pair(here.first, index)) - lines.begin();
        const qsizetype end = std::min<qsizetype>(middle + mostNeighbours, std::ssize(lines));
        std::optional<std::pair<Wording, Terms>> own;
        for (qsizetype at = std::max<qsizetype>(0, middle - mostNeighbours); at < end; ++at) {
            const qsizetype known = lines[at].second;
            const std::optional<double> least = leastSimilarity(fresh, m_known[known]);
            if (!least)
                continue;
            if (!own)
                own.emplace(wordingOf(fresh.claim), placeTermsOf(fresh.evidence));
            const auto [entry, isNew] = m_wordings.try_emplace(known);
            if (isNew)
                entry->second = wordingOf(m_known[known].claim);
            const double score = std::max(similarity(own->first.title, entry->second.title, own->second),
                                          similarity(own->first.whole, entry->second.whole, own->second));
            const int distance = std::min(nearbyLines + 1, here.distanceTo(spotOf(m_known[known]).lines));
            if (score >= *least)
                candidates.push_back({score - costOfLine * distance, index, known});
        }
    }

    struct Wording {
        Terms title;
        Terms whole;
    };

    static Wording wordingOf(const Claim &claim) { return {termsOf(claim.title), termsOf(claim)}; }

    const QList<Finding> &m_fresh;
    const FindingView &m_known;
    QList<std::optional<qsizetype>> m_matches;
    std::vector<bool> m_isTaken;
    qsizetype m_paired = 0;
    std::unordered_map<qsizetype, Wording> m_wordings;
};

} // namespace

QList<std::optional<qsizetype>> matchKnown(const QList<Finding> &fresh, const FindingView &known)
{
    return known.size() == 0 ? QList<std::optional<qsizetype>>(fresh.size()) : Matcher(fresh, known).run();
}

} // namespace gavel
