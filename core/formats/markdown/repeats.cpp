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

enum class PlaceMatch { Same, Other, Unknown };

PlaceMatch comparePlaces(const Claim &one, const Claim &other)
{
    if (one.places.isEmpty() || other.places.isEmpty())
        return PlaceMatch::Unknown;
    if (fileNameOf(one) != fileNameOf(other))
        return PlaceMatch::Other;
    if (one.places.first().line == 0 || other.places.first().line == 0)
        return PlaceMatch::Unknown;
    return one.places.first().line == other.places.first().line ? PlaceMatch::Same : PlaceMatch::Other;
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
        const Claim &claim = m_candidates[index].claim;
        QSet<QString> keys = m_keywords[index];
        if (!claim.sourceId.isEmpty())
            keys.insert(claim.sourceId);
        if (const int line = claim.places.value(0).line; line > 0)
            keys.insert(fileNameOf(claim) + u':' + QString::number(line));
        return keys;
    }

    [[nodiscard]] bool isFuller(qsizetype fullIndex, qsizetype briefIndex) const
    {
        const Candidate &brief = m_candidates[briefIndex];
        const Candidate &full = m_candidates[fullIndex];
        if ((brief.section == full.section && full.brief) || full.certainty > brief.certainty)
            return false;
        const bool sameId = !brief.claim.sourceId.isEmpty() && brief.claim.sourceId == full.claim.sourceId;
        return !full.brief || full.certainty < brief.certainty || (sameId && fullIndex < briefIndex);
    }

    [[nodiscard]] double likeness(qsizetype briefIndex, qsizetype fullIndex) const
    {
        const Candidate &entry = m_candidates[briefIndex];
        const Claim &brief = entry.claim;
        const Claim &full = m_candidates[fullIndex].claim;
        if (!isFuller(fullIndex, briefIndex))
            return 0;
        const QSet<QString> &one = m_keywords[briefIndex];
        const QSet<QString> &other = m_keywords[fullIndex];
        const auto shared = static_cast<double>((one & other).size());
        const double wording = 2 * shared / std::max(static_cast<double>(one.size() + other.size()), 1.0);
        const PlaceMatch place = comparePlaces(brief, full);
        // Sections may each count from 1, so an id alone does not outweigh another place.
        if (!brief.sourceId.isEmpty() && !full.sourceId.isEmpty())
            return brief.sourceId == full.sourceId && (place != PlaceMatch::Other || shared > 1) ? 2 + wording : 0;
        if (place == PlaceMatch::Other)
            return 0;
        const bool isSummary = entry.isRow || entry.certainty != Certainty::Sure;
        if (!isSummary) // an item in a list of findings must be nearly the same, since a false merge hides a bug
            return wording - (place == PlaceMatch::Same ? 0 : 0.3);
        const bool announces = brief.severity && brief.severity == full.severity && brief.reportLine < full.reportLine;
        const double placeWeight = announces ? 0.65 : 0.45;
        return wording + (place == PlaceMatch::Same ? placeWeight : 0) + (shared >= 2 ? 0.15 : 0);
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
    std::ranges::sort(candidates, {}, [](const Candidate &one) { return one.claim.reportLine; });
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
