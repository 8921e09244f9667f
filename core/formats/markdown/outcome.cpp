// SPDX-License-Identifier: MIT
#include "formats/markdown/outcome.h"

#include "formats/claims.h"
#include "formats/markdown/inlinetext.h"
#include "formats/markdown/places.h"

namespace gavel::formats {
namespace {

bool turns(const QString &sentence)
{
    static const auto turn = anyCase(
        uR"(`[^`]*+`(*SKIP)(*F)|\b(?:but|however|(?:al)?though)\b(?!,? (?:I |we )?(?:found|saw|see|have) no(?:thing)?\b|)"
        uR"(,? (?:I |we )?(?:did|could) ?n[o’']t find any)|)"
        uR"(\b(?:except(?! (?:block|clause|handler))|apart from|aside from|other than|that said|nevertheless|)"
        uR"(no (?:other|further) (?:issues|problems|bugs|concerns|findings)|otherwise,? (?:no|LGTM|looks)|please fix)\b)"_s);
    static const auto demand =
        anyCase(uR"(\b(?:no|nothing|anything)\b[^,;:]{0,40}(*SKIP)(*F)|)"
                uR"(\b(?:must|should|needs? to|ha(?:s|ve) to) be (?:fixed|addressed|corrected)\b)"_s);
    return sentence.contains(turn) || sentence.contains(demand);
}

bool reassures(const QString &sentence)
{
    static const auto sound = anyCase(
        uR"((?:^\W*|\b(?:I|we)(?:[’']ve)? (?:\w+ )?)(?:traced|checked|verified|read|reviewed|confirmed|tested|examined|inspected|)"
        uR"(looked at|went through)\b|\b(?:correctly|properly|safely|as (?:intended|expected))\b|✅|\| (?:ok|pass(?:ed)?)\b|)"
        uR"(\b(?:is|are|looks?) (?:now |all )?(?:correct|fine|good|right|safe|sound|handled|covered|unaffected)\b)"_s);
    static const auto denial = anyCase(uR"(\b(?:not|never|cannot|fails?|leaks?|wrong|broken|bug)\b|n[’']t\b)"_s);
    return assuranceIn(sentence, false) != Assurance::None || (sentence.contains(sound) && !sentence.contains(denial));
}

} // namespace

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

QString objectionIn(const QString &markdown, Assurance assurance)
{
    static const QRegularExpression gap(uR"((?<=[.!?])\s+|\n(?=\s*(?:[-*|\n]|\d+\. )))"_s);
    constexpr qsizetype longest = 200;
    for (const QString &sentence : markdown.split(gap)) {
        const QList<Place> places = placesIn(sentence, Reading::Prose);
        const bool citesLine = std::ranges::any_of(places, [](const Place &place) { return place.line > 0; });
        if (turns(sentence) || (citesLine && assurance != Assurance::Declared && !reassures(sentence)))
            return plainText(sentence.left(longest));
    }
    return {};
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
