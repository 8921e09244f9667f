// SPDX-License-Identifier: MIT
#include "formats/forge/posts.h"

#include "formats/export/document.h"
#include "formats/export/writers.h"
#include "formats/forge/defusing.h"
#include "formats/forge/marks.h"
#include "model/labels.h"
#include "model/text.h"
#include "model/tr.h"
#include "rules/postedfindings.h"
#include "rules/publishing.h"
#include "rules/wording.h"

namespace gavel {

namespace {

using namespace doc;

// Escaping makes a character ten bytes at worst, so these keep a single post within the limit.
constexpr qsizetype longestName = 200;
constexpr qsizetype longestText = 4000;
constexpr qsizetype longestListedText = 600;
constexpr qsizetype longestSuggestion = 3000;

QString cut(const QString &text, qsizetype longest)
{
    if (text.size() <= longest)
        return text;
    return text.left(text.at(longest - 1).isHighSurrogate() ? longest - 1 : longest) + u'…';
}

QString written(Blocks blocks)
{
    return defusedMarkdown(toMarkdown({.blocks = std::move(blocks)}).trimmed());
}

QString signedOff(const QString &text, const PostMarks &marks)
{
    return text + u"\n\n"_s + writeMarks(marks);
}

Line titleOf(const FindingState &state, Severity severity)
{
    return strong(label(severity)) + plain(u" · "_s) + prose(cut(state.finding.claim.title, longestName));
}

Line placeOf(const FindingState &state)
{
    return code(cut(placeText(state.finding), longestName));
}

/// A column of a forge's user bears an at sign, which only has to be defused again.
QString namesOf(QStringList reviewers)
{
    for (QString &name : reviewers)
        name = name.mid(name.startsWith(u'@') ? 1 : 0);
    return cut(someOf(reviewers), longestName);
}

Line sourceOf(const PlannedFinding &planned)
{
    const FindingState &state = *planned.state;
    return joined({placeOf(state), plain(Tr::tr("Raised by %1").arg(namesOf(planned.reviewers))),
                   code(cut(state.finding.claim.ruleId, longestName))},
                  u" · "_s);
}

Blocks rulingOn(const FindingState &state, qsizetype longest)
{
    const Ruling *ruling = rulingInForce(state);
    if (!ruling && markOf(state, {}).stance.isEmpty()) {
        const QString words = state.stands ? Tr::tr("The earlier answer no longer holds, so this finding stands.")
                                           : Tr::tr("What was said before no longer holds.");
        return {Paragraph{strong(label(state.status)) + plain(u" · "_s + words)}};
    }
    QList<Line> parts{strong(label(state.status))};
    if (ruling) {
        const Decision &decision = ruling->decision;
        parts << plain(Tr::tr("Ruled by %1").arg(cut(ruling->signature.writer, longestName)));
        if (decision.severity)
            parts << plain(Tr::tr("Regraded to %1").arg(label(state.severity)));
        if (decision.until.isValid())
            parts << plain(Tr::tr("Until %1").arg(decision.until.toString(Qt::ISODate)));
    }
    Blocks blocks{Paragraph{joined(parts, u" · "_s)}};
    addQuote(blocks, cut(ruling ? ruling->decision.reason : state.statusNote, longest));
    return blocks;
}

Blocks accountOf(const PlannedFinding &planned, qsizetype longest)
{
    const FindingState &state = *planned.state;
    Blocks blocks{Paragraph{titleOf(state, planned.severity)}};
    addQuote(blocks, cut(state.amendment ? state.amendment->text : state.finding.claim.body, longest));
    blocks.emplace_back(Paragraph{sourceOf(planned)});
    if (rulingInForce(state))
        append(blocks, rulingOn(state, longestListedText));
    return blocks;
}

/// A suggestion is committed to the letter, so one that would need defusing is not made.
QString suggestionOf(const PlannedFinding &planned, const DiffPlace &place, ForgeKind forge)
{
    const QStringList lines = planned.suggestion.value_or(QStringList());
    const QString code = lines.isEmpty() ? QString() : QString(lines.join(u'\n') + u'\n');
    if (!planned.suggestion || code.size() > longestSuggestion || defusedCode(visibleText(code)) != code
        || code.contains(u"```"))
        return {};
    const QString reach = forge == ForgeKind::GitLab ? u":-%1+0"_s.arg(place.lastLine - place.firstLine) : QString();
    return u"\n\n```suggestion"_s + reach + u'\n' + code + u"```"_s;
}

Blocks verdictOf(const Review &review, const PostPlan &plan)
{
    constexpr qsizetype mostReasons = 8;
    Blocks blocks{Heading{2, plain(Tr::tr("Gavel: %1").arg(label(review.verdict.state)))}};
    const QString counts = standingCounts(review);
    QStringList sentences{counts.isEmpty() ? Tr::tr("No finding stands.")
                                           : Tr::tr("Standing findings: %1.").arg(counts)};
    if (plan.postedBefore > 0)
        sentences << Tr::tr("Already on this page: %1.").arg(plan.postedBefore);
    if (const int unconfirmed = unconfirmedClusters(review); unconfirmed > 0)
        sentences
            << Tr::tr("On code that has changed since, and standing until the fix is confirmed: %1.").arg(unconfirmed);
    if (review.settings.shadow)
        sentences << Tr::tr("This review is in shadow mode, and holds nothing up.");
    blocks.emplace_back(Paragraph{plain(sentences.join(u' '))});

    Bullets reasons;
    for (const Reason &reason : review.verdict.reasons.mid(0, mostReasons)) {
        if (reason.rule != Rule::CriticalStands && reason.rule != Rule::MajorsStand)
            reasons.items.push_back({plain(cut(reason.cause, longestName))});
    }
    blocks.emplace_back(reasons);
    return blocks;
}

/// Takes entries until there is no more room.
class Summary {
public:
    Summary(const Review &review, const PostPlan &plan)
        : m_marks{.summary = plan.summary}, m_text(written(verdictOf(review, plan))), m_bytes(m_text.toUtf8().size())
    {
    }

    /// The heading is written before the next entry, if there is one.
    void begin(const QString &heading) { m_heading = u"\n\n"_s + written({Heading{3, plain(heading)}}); }

    bool add(Blocks blocks, const FindingMark &mark)
    {
        constexpr qsizetype reserve = 500;
        const QString text = m_heading + u"\n\n"_s + written(std::move(blocks));
        m_bytes += text.toUtf8().size() + writeMarks({.findings = {mark}}).size();
        if (m_bytes > mostPostBytes - reserve)
            return false;
        m_heading.clear();
        m_text += text;
        m_marks.findings.append(mark);
        return true;
    }

    [[nodiscard]] QString finish(int leftOut) const
    {
        const QString rest = Tr::tr("There is no room here for %n more finding(s).", nullptr, leftOut);
        return signedOff(leftOut > 0 ? QString(m_text + u"\n\n"_s + rest) : m_text, m_marks);
    }

private:
    PostMarks m_marks;
    QString m_text;
    QString m_heading;
    qsizetype m_bytes;
};

Blocks entryOf(const PlannedFinding &planned, bool inFull)
{
    if (inFull)
        return accountOf(planned, longestListedText);
    return {Paragraph{joined({titleOf(*planned.state, planned.severity), sourceOf(planned)}, u" · "_s)}};
}

/// Gives the text, and how many findings had no room in it.
std::pair<QString, int> summaryOf(const PostPlan &plan, const Review &review, bool inFull)
{
    Summary summary(review, plan);
    summary.begin(Tr::tr("Rulings"));
    for (const PlannedRuling &ruling : plan.rulings) {
        if (ruling.thread)
            continue;
        const FindingState &state = *ruling.state;
        const Line title = joined({prose(cut(state.finding.claim.title, longestName)), placeOf(state),
                                   plain(namesOf({state.finding.reviewer}))},
                                  u" · "_s);
        Blocks blocks{Paragraph{plain(Tr::tr("Finding:") + u' ') + title}};
        append(blocks, rulingOn(state, longestListedText));
        summary.add(std::move(blocks), ruling.mark);
    }

    const bool anyOnLines = std::ranges::any_of(plan.findings, [](const auto &one) { return one.place.has_value(); });
    summary.begin(anyOnLines ? Tr::tr("More findings") : Tr::tr("Findings"));
    int leftOut = 0;
    for (const PlannedFinding &planned : plan.findings) {
        if (!planned.place && (leftOut > 0 || !summary.add(entryOf(planned, inFull), planned.mark)))
            ++leftOut;
    }
    return {summary.finish(leftOut), leftOut};
}

} // namespace

WrittenPosts writePosts(const PostPlan &plan, const Review &review, ForgeKind forge)
{
    WrittenPosts result;
    Posts &posts = result.posts;
    for (const PlannedFinding &planned : plan.findings) {
        if (const std::optional<DiffPlace> &place = planned.place) {
            const QString text = written(accountOf(planned, longestText)) + suggestionOf(planned, *place, forge);
            posts.comments.append(
                {*place, planned.state->finding.claim.title, signedOff(text, {.findings = {planned.mark}})});
        }
    }
    for (const PlannedRuling &ruling : plan.rulings) {
        if (const ForgeThread *thread = ruling.thread) {
            const FindingState &state = *ruling.state;
            Blocks blocks;
            if (thread->kind != ThreadKind::Code) // it may hold several findings
                blocks.emplace_back(Paragraph{titleOf(state, state.severity)});
            append(blocks, rulingOn(state, longestText));
            posts.replies.append({thread->origin.id, thread->origin.url, state.finding.claim.title,
                                  signedOff(written(std::move(blocks)), {.findings = {ruling.mark}})});
        }
    }
    if (plan.summary) {
        std::tie(posts.summary, result.leftOut) = summaryOf(plan, review, true);
        if (result.leftOut > 0)
            std::tie(posts.summary, result.leftOut) = summaryOf(plan, review, false);
    }
    result.findings = static_cast<int>(plan.findings.size()) - result.leftOut;
    return result;
}

} // namespace gavel
