// SPDX-License-Identifier: MIT
#include "rules/claimchecks.h"

#include "model/tr.h"
#include "rules/cvss.h"
#include "rules/severity.h"
#include "rules/wording.h"

#include <algorithm>

namespace gavel {
namespace {

QString bandOf(int tenths)
{
    if (tenths >= 70)
        return tenths >= 90 ? u"Critical"_s : u"High"_s;
    if (tenths == 0)
        return u"None"_s;
    return tenths >= 40 ? u"Medium"_s : u"Low"_s;
}

bool fitsLabel(int tenths, const Claim &claim)
{
    static const QRegularExpression graded = wordsLike(u"critical|crit|high|major|minor"_s);
    static const QRegularExpression banded = wordsLike(u"medium|low"_s);
    const QString label = claim.sourceSeverity;
    const std::optional<Severity> meant = severityOfWord(label);
    // The score is the label, or the label is one that only the policy gives a meaning.
    if (!meant || meant != claim.severity)
        return true;
    const Severity scored = severityOfScore(tenths / 10.0);
    if (label.contains(banded))
        return label.compare(bandOf(tenths), Qt::CaseInsensitive) == 0;
    // "Must fix" and its like have no step for critical.
    return label.contains(graded) ? scored == meant : (scored >= Severity::Major) == (meant >= Severity::Major);
}

Challenge cvssChallenge(const QString &position, std::optional<int> tenths)
{
    return {.type = ChallengeType::Accuracy,
            .position = position,
            .question = Tr::tr("%1 Which vector, score and severity are right?").arg(position),
            .evidenceRequired = Tr::tr(
                "An amended finding whose CVSS vector, score and severity agree; or the reason why they differ."),
            .severity = tenths ? std::optional(severityOfScore(*tenths / 10.0)) : std::nullopt};
}

std::optional<Challenge> checkCvss(const Claim &claim)
{
    if (!claim.cvss)
        return std::nullopt;
    const auto &[vector, stated] = *claim.cvss;
    const Result<std::optional<CvssScores>> computed =
        vector.isEmpty() ? Result<std::optional<CvssScores>>() : scoreVector(vector);
    if (!computed)
        return cvssChallenge(Tr::tr("The vector %1 is malformed. %2").arg(vector, computed.error().message), stated);
    const std::optional<CvssScores> &scores = *computed;
    if (scores && stated && !scores->contains(*stated)) {
        return cvssChallenge(
            Tr::tr("The vector %1 scores %2 (%3), not %4.")
                .arg(vector, scoreText(scores->environmental), bandOf(scores->environmental), scoreText(*stated)),
            scores->environmental);
    }
    // A label may follow any of the vector's three scores.
    QList<int> candidates = scores ? QList{scores->base, scores->temporal, scores->environmental} : QList<int>();
    if (stated)
        candidates.append(*stated);
    if (candidates.isEmpty() || std::ranges::any_of(candidates, [&](int tenths) { return fitsLabel(tenths, claim); }))
        return std::nullopt;
    const int tenths = candidates.last();
    return cvssChallenge(Tr::tr("A CVSS score of %1 is %2, but the finding is rated %3.")
                             .arg(scoreText(tenths), bandOf(tenths), claim.sourceSeverity),
                         tenths);
}

bool claimsDrift(const Claim &claim)
{
    static const QRegularExpression drift =
        wordsLike(u"(?:architectur\\w+|design|layer\\w*|structural) (?:drift|erosion)"_s);
    static const QRegularExpression alone = wordsLike(u"^drift$|^QR-drift"_s);
    return QString(claim.category + u'\n' + claim.title).contains(drift) || claim.category.contains(alone)
           || claim.sourceId.contains(alone);
}

bool namesConstraint(const Claim &claim)
{
    static const QRegularExpression record = wordsLike(
        uR"((?:ADR|RFC|DEC|decision)s?[ #/_-]*\d+|ADR[ :]+["“`']\w+|adrs?/\S+|C4|[\w.-]+\.(?:md|rst|adoc|dsl|puml)|)"
        uR"(ARCHITECTURE(?-i:(?<=ARCHITECTURE))|CONTRIBUTING|README|import-?linter|archunit|dependency-cruiser|deptrac)"_s);
    static const QRegularExpression convention =
        wordsLike(u"conventions?|guidelines?|style guide|established pattern"_s);
    static const QRegularExpression spelledOut = wordsLike(
        uR"((?:convention|guideline|style guide|established pattern)s?(?:\W*[:(`"“]\W*\w+| (?:that|of|is|are|says|requires|in|used|where)))"_s);
    const QString text = claim.title + u'\n' + claim.body;
    return text.contains(record) || text.contains(spelledOut) || (text.contains(convention) && claim.places.size() > 1);
}

std::optional<Challenge> checkDrift(const Claim &claim)
{
    if (!claimsDrift(claim) || namesConstraint(claim))
        return std::nullopt;
    const QString position = Tr::tr("The finding claims architecture drift, but names no ADR or convention.");
    return Challenge{
        .type = ChallengeType::Accuracy,
        .position = position,
        .question = Tr::tr("%1 Which documented constraint does the code break?").arg(position),
        .evidenceRequired = Tr::tr(
            "The ADR, model or convention, and where it is written; or another category; or withdraw the finding.")};
}

/// By its category or, where it has none, by a title about looks and no word of any harm.
bool isAboutStyle(const Claim &claim)
{
    static const QRegularExpression category = wordsLike(
        uR"(^(?:(?:(?:code|coding) )?(?:style|formatting|naming(?: conventions?)?|cosmetics?|whitespace)(?:\W+(?:and )?|$))+$)"_s);
    static const QRegularExpression looks = wordsLike(
        uR"((?:code|coding|naming|quote|brace|comment) (?:style|conventions?)|style (?:guide|issues?|violations?|nits?|inconsisten\w+)|)"
        uR"(inconsistent (?:naming|formatting|indentation|spacing|quot\w+|style)|trailing (?:whitespace|spaces?)|)"
        uR"(lines? (?:is |are )?too long|line length|camel_?case|snake_?case|pep ?8|import order|unsorted imports|cosmetic|)"
        uR"(tabs (?:and|instead of|vs\.?) spaces)"_s);
    static const QRegularExpression harm = wordsLike(
        uR"(crash\w*|fail\w*|break\w*|broken?|errors?|exceptions?|throws?|raises?|wrong\w*|incorrect\w*|bugs?|los[est]\w*|)"
        uR"(corrupt\w*|secur\w+|mismatch\w*|never|undefined|null|ignor\w+|reject\w*|runtime|silently)"_s);
    if (!claim.cwes.isEmpty())
        return false;
    if (!claim.category.isEmpty())
        return claim.category.contains(category);
    return claim.title.contains(looks) && !QString(claim.title + u' ' + claim.body).contains(harm);
}

std::optional<Challenge> checkInflation(const Claim &claim)
{
    if (claim.severity < Severity::Major || !isAboutStyle(claim))
        return std::nullopt;
    const QString position = Tr::tr("The finding is about style, but is rated %1.").arg(wireName(*claim.severity));
    return Challenge{.type = ChallengeType::Proportionality,
                     .position = position,
                     .question = Tr::tr("%1 What goes wrong because of it?").arg(position),
                     .evidenceRequired = Tr::tr("The harm that it does; or a severity of minor or below."),
                     .severity = Severity::Minor};
}

std::optional<Challenge> checkDeflation(const Claim &claim)
{
    // Commands, markup, queries, code and templates.
    static const QList<int> injections{74, 77, 78, 79, 80,  88,  89,  90,  91,  94,
                                       95, 96, 97, 98, 564, 643, 652, 917, 943, 1336};
    const auto cwe = std::ranges::find_first_of(claim.cwes, injections);
    if (!claim.severity || *claim.severity > Severity::Minor || cwe == claim.cwes.end())
        return std::nullopt;
    const QString position = Tr::tr("CWE-%1 is an injection, but the finding is rated %2.")
                                 .arg(QString::number(*cwe), wireName(*claim.severity));
    return Challenge{.type = ChallengeType::Proportionality,
                     .position = position,
                     .question = Tr::tr("%1 What keeps an attacker's input from it?").arg(position),
                     .evidenceRequired =
                         Tr::tr("The code that limits the input or the harm; or a severity of major or above."),
                     .severity = Severity::Major};
}

} // namespace

std::optional<Challenge> checkClaim(Ground ground, const Claim &claim)
{
    std::optional<Challenge> challenge;
    switch (ground) {
    case Ground::Cvss: challenge = checkCvss(claim); break;
    case Ground::Drift: challenge = checkDrift(claim); break;
    case Ground::Inflated: challenge = checkInflation(claim); break;
    case Ground::Deflated: challenge = checkDeflation(claim); break;
    default: break;
    }
    if (challenge)
        challenge->ground = ground;
    return challenge;
}

Claim amendedClaim(Claim claim, const DelegationResponse &correction)
{
    const Claim &cited = correction.cited;
    claim.body = correction.amended + u'\n' + correction.evidence;
    claim.places += cited.places.mid(1);
    if (cited.severity) {
        claim.severity = cited.severity;
        claim.sourceSeverity = cited.sourceSeverity;
    }
    if (cited.cvss) {
        const QString vector = claim.cvss.value_or(Cvss()).vector;
        claim.cvss = Cvss{cited.cvss->vector.isEmpty() ? vector : cited.cvss->vector, cited.cvss->tenths};
    }
    if (!cited.cwes.isEmpty())
        claim.cwes = cited.cwes;
    if (!cited.category.isEmpty()) {
        // The old title and id named the old category.
        claim.category = cited.category;
        claim.title = cited.title;
        claim.sourceId.clear();
    }
    return claim;
}

} // namespace gavel
