// SPDX-License-Identifier: MIT
#include "formats/markdown/topic.h"

#include "formats/claims.h"
#include "formats/markdown/inlinetext.h"

#include <QSet>

namespace gavel::formats {
namespace {

constexpr QStringView findingNouns =
    u"findings|issues|bugs|problems|concerns|defects|vulnerabilities|comments|blockers|"
    u"warnings|nits|nitpicks|suggestions|weaknesses|violations|smells|flaws";
constexpr QStringView areas =
    u"security|performance|correctness|quality|architecture|design|maintainability|readability|reliability|testing|"
    u"tests|documentation|docs|style|concurrency|accessibility|handling|logic|validation|naming|safety|dependencies|"
    u"robustness|efficiency|frontend|backend|api|infrastructure|configuration|improvements|observations|risks|feedback";

bool isSectionWord(const QString &word)
{
    static const QSet<QString> words = [] {
        const QStringList list =
            (findingNouns.toString() + u'|' + areas.toString()
             + u"|a|action|actionable|additional|address|addressed|advisory|all|analysis|and|approve|areas|assessment|"
               u"be|"
               u"before|best|bug|by|can|category|change|changes|checked|checklist|cleared|code|conclusion|confidence|"
               u"confirmed|consider|considerations|could|coverage|deferred|detail|detailed|details|done|error|examined|"
               u"executive|file|files|final|finding|fix|fixed|fixes|follow|for|found|gaps|general|good|have|highlights|"
               u"identified|immediate|immediately|impact|improvement|in|inline|issue|items|key|later|level|line|list|"
               u"looks|main|merge|merging|method|methodology|misc|miscellaneous|must|needs|new|next|nice|no|non|"
               u"notable|notes|of|ok|open|or|other|overall|overview|plan|points|positive|positives|possible|potential|"
               u"pr|practices|praise|pre|priorities|priority|questions|recommendation|recommendations|recommended|"
               u"release|remaining|report|requested|required|resolved|results|review|reviewed|risk|safe|scope|severity|"
               u"ship|should|small|soon|specific|statistics|steps|strengths|suggested|summary|table|test|the|things|to|"
               u"due|suppressed|top|total|type|up|verdict|verification|verified|well|what|with|works|s|问题|发现"_s)
                .split(u'|');
        return QSet(list.begin(), list.end());
    }();
    return words.contains(word) || leadingRating(word).severity;
}

bool hasOnlySectionWords(const QString &text)
{
    return std::ranges::all_of(wordsOf(text), isSectionWord);
}

Role roleOf(const QString &text)
{
    static const QList<std::pair<Role, QRegularExpression>> roles{
        {Role::Checklist,
         anyCase(
             uR"(checklist coverage|coverage checklist|^[\W\d]*(?:(?:review|bug|security|quality) )*checklist(?: (?:results?|status|applied))?\W*$|)"
             uR"(^[\W\d]*(?:categor(?:y|ies)|dimensions?|domains?) (?:coverage|checked|covered|applied|reviewed|assessed)\W*$)"_s)},
        {Role::Files, anyCase(uR"(\bfiles? (?:reviewed|examined|analy[sz]ed|inspected|checked|audited)\b|)"
                              uR"(\b(?:reviewed|examined) files\b)"_s)},
        {Role::Cleared,
         anyCase(
             uR"(\b(?:checked|verified|reviewed|examined|confirmed)\W+(?:(?:and|as|found|to be) )*)"
             uR"((?:safe|ok|okay|correct|clean|fine|sound|secure|good|no issues)\b|^\W*(?:\w+ )?cleared\b|)"
             uR"(\bno (?:issues|problems|findings)(?: found)?(?: in\b|\W*$)|\bnon-(?:issues|findings)|ruled out)"_s)},
        {Role::Aside,
         anyCase(
             uR"(\b(?:strengths?|positives?|praise|kudos|highlights|(?:done|works?|working|went|did) well|well done|)"
             uR"((?:s|is|looks?|the) (?:good|solid|right)|good (?:\w+s|stuff)|i liked?|all correct|next steps?|)"
             uR"(action (?:items|plan)|to-?do|roadmap|(?:remediation|fix|test|implementation) (?:plan|order)|)"
             uR"(for (?:phase|next)|previous(?:ly)?|prior|resolved|dedup\w*|cross-ref\w*|statistics|metrics|method\w*|)"
             uR"(out of scope|how to|appendix|references|contents|(?:files? changed|changed files)|walkthrough|)"
             uR"((?:fixed|addressed) since|already fixed|practices (?:observed|followed)|dismissed|withdrawn|rejected|legend|checklist|verification|re-validation|root cause analysis)\b|)"
             uR"(^\W*(?:what|things) (?:I|we|was|were) (?:checked|verified|tested|reviewed|looked at)\W*$|)"
             uR"(^\W*(?:scope|good|pros|changes|checked|verified|target artifact|persona applied)\W*$|优点|亮点)"_s)},
        {Role::Recap,
         anyCase(uR"(\b(?:summary|overview|recommend\w+|top \w+|priorities|verdict|conclusions?|assessment|)"
                 uR"(notes|questions|gaps|missing items|(?:required|priority|suggested) (?:fixes|actions)|)"
                 uR"(quick wins|tl;dr|at a glance|follow-?ups?)\b|总结|概述)"_s)},
        {Role::Findings,
         anyCase(uR"(\b(?:%1|requested changes|changes (?:requested|required))\b|问题|发现)"_s.arg(findingNouns))},
        {Role::Area, anyCase(uR"(\b(?:%1)\b)"_s.arg(areas))},
    };
    for (const auto &[role, pattern] : roles) {
        if (text.contains(pattern))
            return role;
    }
    return Role::Unknown;
}

} // namespace

Topic topicOf(const QString &heading)
{
    static const QRegularExpression remark(uR"(\(([^()]*)\)?|`[^`]*`)"_s);
    static const auto deadline = anyCase(uR"((?<=fix|fixed|address|addressed) (?:before|for|in) .*)"_s);
    static const QRegularExpression separator(uR"(: | [—–-]+ )"_s);
    static const auto plural = anyCase(uR"(\b(?:%1)\W*$)"_s.arg(findingNouns));
    constexpr qsizetype longestHeading = 160;
    if (heading.size() > longestHeading)
        return {};
    const QString text = plainText(heading);
    const QString bare = QString(text).remove(remark).remove(deadline);
    const QString main = bare.section(separator, 0, 0);
    const bool genericMain = hasOnlySectionWords(main) && !wordsOf(main).isEmpty();
    const bool namesFindings = main.contains(plural) && wordsOf(main).size() <= 5;

    Topic topic{.role = roleOf(bare)};
    if (roleOf(text) == Role::Aside && (genericMain || wordsOf(main).size() <= 2))
        topic.role = Role::Aside;
    topic.generic = genericMain && !text.contains(u'`') && (hasOnlySectionWords(bare) || namesFindings);
    // "Issues and suggestions" are not all suggestions.
    static const auto mixed = anyCase(uR"(\b(?:issues|bugs|findings|problems|concerns) ?(?:and|&|/|,))"_s);
    if (genericMain || namesFindings)
        topic.rating = ratingAmong((topic.generic ? bare : main).section(mixed, 0, 0));
    // "(Must fix)" rates a section, and "(13 total: 1 High)" does not.
    const QString aside = remark.match(text).captured(1);
    if (static const QRegularExpression count(uR"(\b\d)"_s); !aside.contains(count))
        topic.rating = topic.rating.orElse(hasOnlySectionWords(aside) ? ratingAmong(aside) : Rating{});
    const bool ratedAdvice =
        topic.role == Role::Recap && topic.rating.severity && bare.contains(u"recommend", Qt::CaseInsensitive);
    if (topic.rating.severity && (topic.role == Role::Unknown || topic.role == Role::Area || ratedAdvice))
        topic.role = Role::Findings;
    if (topic.generic)
        topic.rating = topic.rating.orElse(colourRating(heading));
    return topic;
}

} // namespace gavel::formats
