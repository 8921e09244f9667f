// SPDX-License-Identifier: MIT
#include "formats/markdown/survey.h"

#include "formats/markdown/inlinetext.h"

#include <QHash>
#include <QSet>

namespace gavel::formats {
namespace {

/// Word stems, roughly, without the short words.
QSet<QString> keywordsOf(const QString &title)
{
    constexpr qsizetype stem = 5;
    QSet<QString> keywords;
    for (const QString &word : wordsOf(title)) {
        if (word.size() > 2 && word != u"the" && word != u"and" && word != u"for")
            keywords.insert(word.left(stem));
    }
    return keywords;
}

QString fileNameOf(const Claim &claim)
{
    return claim.places.value(0).path.section(u'/', -1);
}

/// Finds the fuller account of a finding that a summary mentions in brief.
class Accounts {
public:
    explicit Accounts(const QList<Candidate> &candidates) : m_candidates(candidates)
    {
        for (qsizetype index = 0; index < candidates.size(); ++index) {
            m_keywords.append(keywordsOf(candidates[index].claim.title));
            for (const QString &key : keysOf(index))
                m_byKey[key].append(index);
        }
    }

    [[nodiscard]] std::optional<qsizetype> fullerThan(qsizetype brief) const
    {
        constexpr qsizetype commonKey = 200; // says nothing, and would make the search quadratic
        std::optional<qsizetype> best;
        double bestScore = 0.6;
        for (const QString &key : keysOf(brief)) {
            const QList<qsizetype> others = m_byKey.value(key);
            for (const qsizetype other : others.size() > commonKey ? QList<qsizetype>() : others) {
                if (const double score = likeness(brief, other); score > bestScore) {
                    bestScore = score;
                    best = other;
                }
            }
        }
        return best;
    }

private:
    [[nodiscard]] QSet<QString> keysOf(qsizetype index) const
    {
        const QString &id = m_candidates[index].claim.sourceId;
        return id.isEmpty() ? m_keywords[index] : m_keywords[index] + QSet{id};
    }

    [[nodiscard]] double likeness(qsizetype briefIndex, qsizetype fullIndex) const
    {
        const Candidate &brief = m_candidates[briefIndex];
        const Candidate &full = m_candidates[fullIndex];
        const bool haveIds = !brief.claim.sourceId.isEmpty() && !full.claim.sourceId.isEmpty();
        const bool isFuller = !full.brief || full.certainty < brief.certainty || (haveIds && fullIndex < briefIndex);
        if (brief.section == full.section && brief.brief == full.brief)
            return 0;
        if (!isFuller || full.certainty > brief.certainty)
            return 0;
        if (haveIds)
            return brief.claim.sourceId == full.claim.sourceId ? 2 : 0;
        const QString file = fileNameOf(brief.claim);
        const bool haveFiles = !file.isEmpty() && !fileNameOf(full.claim).isEmpty();
        const int line = brief.claim.places.value(0).line;
        const int fullLine = full.claim.places.value(0).line;
        if (haveFiles && (file != fileNameOf(full.claim) || (line > 0 && fullLine > 0 && line != fullLine)))
            return 0;
        const QSet<QString> &one = m_keywords[briefIndex];
        const QSet<QString> &other = m_keywords[fullIndex];
        const auto shared = static_cast<double>((one & other).size());
        const double samePlace = haveFiles && line > 0 && line == fullLine ? 0.45 : 0;
        return samePlace + 2 * shared / static_cast<double>(one.size() + other.size()) + (shared >= 2 ? 0.15 : 0);
    }

    const QList<Candidate> &m_candidates;
    QList<QSet<QString>> m_keywords;
    QHash<QString, QList<qsizetype>> m_byKey;
};

/// A summary table may be the only place that rates or places a finding.
void complete(Claim &full, const Claim &brief)
{
    if (!full.severity && brief.severity) {
        full.severity = brief.severity;
        full.sourceSeverity = brief.sourceSeverity;
    }
    if (full.places.isEmpty())
        full.places = brief.places;
    if (full.sourceId.isEmpty())
        full.sourceId = brief.sourceId;
}

} // namespace

QList<Candidate> chooseFindings(QList<Candidate> candidates)
{
    if (candidates.isEmpty())
        return {};
    std::ranges::stable_sort(candidates, {}, [](const Candidate &one) { return one.claim.reportLine; });
    const Certainty best = std::ranges::min_element(candidates, {}, &Candidate::certainty)->certainty;
    const Accounts accounts(candidates);
    QList<Candidate> chosen = candidates;
    for (qsizetype index = 0; index < candidates.size(); ++index) {
        const Candidate &candidate = std::as_const(candidates)[index];
        const std::optional<qsizetype> fuller = candidate.brief ? accounts.fullerThan(index) : std::nullopt;
        if (fuller)
            complete(chosen[*fuller].claim, candidate.claim);
        // A summary's row with an id and a severity that is told nowhere else is a finding all the same.
        const bool standsAlone =
            !candidate.claim.sourceId.isEmpty() && candidate.claim.severity && candidate.certainty == Certainty::Likely;
        if (fuller || (candidate.certainty > best && !standsAlone))
            chosen[index].claim.title.clear();
    }
    chosen.removeIf([](const Candidate &candidate) { return candidate.claim.title.isEmpty(); });
    return chosen;
}

} // namespace gavel::formats
