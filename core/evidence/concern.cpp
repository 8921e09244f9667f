// SPDX-License-Identifier: MIT
#include "evidence/concern.h"

#include "evidence/clustering.h"
#include "evidence/snapshotfiles.h"
#include "evidence/terms.h"

#include <QRegularExpression>

#include <algorithm>

using namespace Qt::StringLiterals;

namespace gavel::evidence {
namespace {

constexpr qsizetype longestConcern = 600;

struct Concern {
    QRegularExpression words;
    QList<int> cwes;
};

const QList<Concern> &knownConcerns()
{
    const auto words = [](const QString &pattern) {
        return QRegularExpression(uR"(\b(?:%1))"_s.arg(pattern), QRegularExpression::CaseInsensitiveOption);
    };
    static const QList<Concern> concerns{
        {words(
             uR"(sqli\b|(?:inject|escap|unescap|concatenat|interpolat|saniti|unsaniti)\w*\b.{0,40}\bsql\b|parameteri[sz]ed)"
             uR"(|sql\b.{0,40}\b(?:inject|escap|unescap|concatenat|interpolat|saniti|unsaniti))"_s),
         {89, 564}},
        {words(uR"(xss\b|cross.site script|(?:html|script) injection|unescaped html)"_s), {79, 80}},
        {words(uR"((?:command|shell) injection|inject\w* (?:\w+ )?(?:shell|command)|shell\W+true)"_s), {77, 78, 88}},
        {words(uR"((?:path|directory) traversal|zip.slip)"_s), {22, 23, 36}},
        {words(uR"(csrf\b|cross.site request)"_s), {352}},
        {words(uR"(ssrf\b|server.side request)"_s), {918}},
        {words(uR"(deseriali[sz]|unpickl)"_s), {502}},
        {words(uR"(hard.?coded (?:\w+ )?(?:secret|password|credential|key|token))"_s), {259, 321, 798}},
        {words(uR"((?:un)?authori[sz]|access control|permission check|ownership check|idor\b)"_s),
         {284, 285, 639, 862, 863}},
        {words(uR"((?:un)?authenticat)"_s), {287, 306}},
        {words(uR"(weak (?:hash|cipher|crypto)|md5\b|sha.?1\b)"_s), {327, 328, 916}},
        {words(uR"(timing (?:attack|side)|constant.time)"_s), {208}},
        {words(uR"(races?\b|racy\b|thread.safe|toctou|concurrent|(?:un)?synchroni[sz])"_s), {362, 366, 367}},
        {words(uR"(deadlock)"_s), {833}},
        {words(
             uR"((?:null|nil|none).?(?:pointer|reference|deref|check|type)|npe\b|(?:be|is|never) (?:null|nil|none|undefined)\b)"_s),
         {476, 690}},
        {words(uR"(out.of.(?:bounds|range)|(?:buffer|stack|heap) over|bounds.check|off.by.one)"_s),
         {119, 120, 125, 193, 787}},
        {words(uR"((?:integer|arithmetic) (?:over|under)flow|wrap.?around)"_s), {190, 191}},
        {words(uR"(divi\w+ by zero|zero.?division)"_s), {369}},
        {words(uR"(use.after.free|double.free|dangling)"_s), {415, 416}},
        {words(
             uR"((?:memory|resource|handle|descriptor|connection) leak|(?:never|not|always) (?:closed|freed|released))"_s),
         {401, 404, 772, 775}},
    };
    return concerns;
}

QList<int> cwesIn(const QString &text)
{
    static const QRegularExpression cwe(uR"(\bCWE\W?(\d+))"_s, QRegularExpression::CaseInsensitiveOption);
    QList<int> numbers;
    for (const QRegularExpressionMatch &match : cwe.globalMatch(text))
        numbers.append(match.capturedView(1).toInt());
    return numbers;
}

} // namespace

Concerns concernsOf(const QList<int> &cwes)
{
    Concerns found;
    for (qsizetype index = 0; index < knownConcerns().size(); ++index)
        found[index] = std::ranges::any_of(cwes, [&](int cwe) { return knownConcerns()[index].cwes.contains(cwe); });
    return found;
}

Concerns concernsOf(const QString &text)
{
    const QString start = text.left(longestConcern);
    Concerns found = concernsOf(cwesIn(start));
    for (qsizetype index = 0; index < knownConcerns().size(); ++index)
        found[index] = found[index] || start.contains(knownConcerns()[index].words);
    return found;
}

Concerns concernsOf(const Claim &claim)
{
    const Concerns named = concernsOf(claim.cwes) | concernsOf(QString(claim.ruleId + u' ' + claim.title));
    return named.any() ? named : concernsOf(claim.body);
}

} // namespace gavel::evidence

namespace gavel {

bool isSameConcern(const AnchoredClearance &clearance, const Finding &finding)
{
    using namespace evidence;
    constexpr double leastSimilarity = 0.3;
    const std::optional<Anchor> &anchor = finding.evidence.anchor;
    const Anchor &cleared = clearance.anchor;
    if (!anchor || anchor->path != cleared.path)
        return false;
    const bool isSameFunction = !clearance.function.isEmpty() && clearance.function == finding.evidence.function;
    const bool overlaps =
        anchor->side == cleared.side
        && rangeOf(anchor->line, anchor->endLine).distanceTo(rangeOf(cleared.line, cleared.endLine)) == 0;
    if (!isSameFunction && !overlaps && cleared.line > 0)
        return false;

    if (std::ranges::any_of(cwesIn(clearance.statement), [&](int cwe) { return finding.claim.cwes.contains(cwe); }))
        return true;
    const Concerns denied = concernsOf(clearance.statement);
    const Concerns claimed = concernsOf(finding.claim);
    if (denied.any() && claimed.any())
        return (denied & claimed).any();
    const Terms statement = termsOf(clearance.statement);
    const Terms place = placeTermsOf(finding.evidence);
    return std::max(similarity(statement, termsOf(finding.claim.title), place),
                    similarity(statement, termsOf(finding.claim), place))
           >= leastSimilarity;
}

} // namespace gavel
