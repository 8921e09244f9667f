// SPDX-License-Identifier: MIT
#include "formats/markdown/outcome.h"

#include "formats/claims.h"
#include "formats/markdown/inlinetext.h"

namespace gavel::formats {

Assurance assuranceIn(const QString &text, bool sectionSaysNone)
{
    static const QString nouns =
        u"(?:issues?|findings?|bugs?|problems?|defects?|concerns?|vulnerabilit(?:y|ies)|comments)"_s;
    static const QString none = uR"((?:\bno|\bzero|\b0|(?:not|n[’']t) (?:find|identify|see|spot) any) )"_s;
    static const QString unlessBut = uR"(\b(?![^.\n]*\b(?:but|except|other than|apart from|aside from|besides)\b))"_s;
    static const QString unlessPartial =
        uR"((?!(?: were)?(?: found| identified)? (?:here|there|with|on|in (?!th(?:is|e) (?:change|PR|diff|patch|review|code|file)))))"_s;
    static const auto plain = anyCase(
        u"(?:"_s + none + u"(?:(?:actionable|new|real|obvious|remaining|review) )?"_s + nouns
        + uR"(|\bLGTM|looks good to me|nothing to (?:report|flag)|all checks passed|\b(?:findings|issues)(?: found)?\W{1,6}(?:none|0)|)"
          uR"(\bstatus\W{1,6}clean|未发现问题))"_s
        + unlessPartial + unlessBut);
    static const auto qualified = anyCase(none + uR"((?:[\w:/-]+,? ){0,4})"_s + nouns + unlessBut);
    static const auto contrary = anyCase(
        uR"((?m)^[#*> -]{0,8}(?:\w+ )?(?:verdict|status|recommended action|confidence)\W{1,8}(?:fail|request.changes|changes.requested|)"
        uR"(needs.(?:revision|work|changes)|(?:hard )?block|reject|veto)|\b(?:found|identified) [1-9]\d* (?:\w+ )?)"_s
        + nouns);
    if (text.contains(contrary))
        return Assurance::None;
    if (text.contains(plain))
        return Assurance::Plain;
    return sectionSaysNone || text.contains(qualified) ? Assurance::Qualified : Assurance::None;
}

QString excuseIn(const QString &text)
{
    static const auto excuse = anyCase(
        uR"((?m)(?:^\W*|\b(?:I|we)(?:[’']m| am| was| were| have been)? |\b(?:but|and|so) (?:was )?))"
        uR"((?:unable to|not able to|(?:wasn|weren)[’']t able to|could ?n[o’']t|can ?n?[o’']t|failed to|)"
        uR"((?:do|did) ?n[o’']t have) (?:\w+ly )?(?:open|read|access|see|view|review|fetch|retrieve|load|locate|examine|)"
        uR"(inspect|complete|perform|get)\b[^.\n]{0,40}?\b(?:diffs?|files?|code(?:base)?|repo\w*|changes?|PR|pull request|)"
        uR"(patch|branch|source|review)\b|)"
        uR"(\b(?:diff|files?|code|repository|patch|changes) (?:could ?n[o’']t|cannot) be (?:opened|read|accessed|loaded|fetched|reviewed)|)"
        uR"(\bnothing (?:was|could be) (?:examined|reviewed)|\bno (?:diff|files?|code|changes) (?:was |were )?(?:provided|supplied|to review)|)"
        uR"(\b(?:diff|patch) (?:is|was) (?:empty|truncated|missing|unavailable)|)"
        uR"(^\W*(?:(?:api )?error\W+)(?:\d{3}\b|rate.?limit|quota|timed? ?out|overloaded)|)"
        uR"(^\W*review (?:failed|was skipped|skipped|timed out|aborted))"_s);
    constexpr qsizetype longest = 200;
    const QRegularExpressionMatch match = excuse.match(text);
    if (!match.hasMatch())
        return {};
    return plainText(text.mid(match.capturedStart(), longest).trimmed().section(u'\n', 0, 0));
}

} // namespace gavel::formats
