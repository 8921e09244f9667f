// SPDX-License-Identifier: MIT
#include "rules/postedfindings.h"

#include "model/tr.h"

#include <algorithm>
#include <ranges>

namespace gavel {

namespace {

int rankOf(const FindingState &state)
{
    if (state.finding.gone)
        return 0;
    return state.stands ? 2 : 1;
}

} // namespace

PostedFindings::PostedFindings(const Review &review, const QList<ForgeThread> &threads, const QList<EarlierPost> &posts)
{
    for (const ForgeThread &thread : threads)
        m_threads.insert(thread.origin.id, &thread);
    assignKeys(review);
    for (const EarlierPost &post : posts) {
        const bool takesReplies = post.thread->takesReplies && !post.marks.summary;
        for (const FindingMark &mark : post.marks.findings)
            takeMark(mark, takesReplies ? post.thread : nullptr);
    }
    for (const FindingState &state : review.findings) {
        if (const ForgeThread *thread = threadOf(state.finding))
            tieRaised(state, *thread);
        else
            tiePosted(state, review);
    }
}

const ForgeThread *PostedFindings::threadOf(const Finding &finding) const
{
    if (const Rare<Thread> &origin = finding.claim.thread)
        return m_threads.value(origin->id);
    // A file of GitHub's comments gives each its id, and names its reviewer by the login.
    const ForgeThread *thread = m_threads.value(finding.claim.sourceId);
    return thread && thread->notes.first().author == finding.reviewer ? thread : nullptr;
}

void PostedFindings::assignKeys(const Review &review)
{
    QHash<QString, QList<const Finding *>> alike;
    for (const FindingState &state : review.findings) {
        const Finding &finding = state.finding;
        const Claim &claim = finding.claim;
        if (const ForgeThread *thread = threadOf(finding)) {
            const QString title = thread->kind == ThreadKind::Code ? QString() : claim.title;
            m_keys.insert(finding.id, shortHashOfParts({thread->origin.id, title}));
        } else {
            const QString path = finding.evidence.place().value_or(Anchor()).path;
            alike[hashOfParts({finding.reviewer, claim.ruleId, claim.title, path, finding.evidence.codeKey.hex})]
                .append(&finding);
        }
    }
    for (auto group = alike.begin(); group != alike.end(); ++group) {
        std::ranges::stable_sort(*group, {}, [](const Finding *finding) {
            return std::pair(finding->gone, finding->evidence.place().value_or(Anchor()).line);
        });
        for (int occurrence = 0; const Finding *finding : std::as_const(*group))
            m_keys.insert(finding->id, shortHashOfParts({group.key(), QString::number(occurrence++)}));
    }
}

void PostedFindings::takeMark(const FindingMark &mark, const ForgeThread *thread)
{
    const qsizetype known = m_topicOfKey.value(mark.keys.constLast(), -1);
    if (known >= 0 && m_topics.at(known).latest.keys == mark.keys) {
        m_topics[known].latest = mark;
        return;
    }
    for (const QString &key : mark.keys)
        m_topicOfKey.insert(key, m_topics.size());
    m_topics.append({mark, thread});
}

void PostedFindings::tieRaised(const FindingState &state, const ForgeThread &thread)
{
    // What was resolved or taken back on the pull request needs no answer there.
    if (state.finding.gone || state.status == Status::Suppressed)
        return;
    const QString key = keyOf(state.finding);
    if (!m_topicOfKey.contains(key))
        takeMark({.keys = {key}}, thread.takesReplies ? &thread : nullptr);
    Topic &topic = m_topics[m_topicOfKey.value(key)];
    if (!topic.speaker)
        topic.speaker = &state;
}

void PostedFindings::tiePosted(const FindingState &state, const Review &review)
{
    const Finding &finding = state.finding;
    const qsizetype index = m_topicOfKey.value(finding.id.hex, m_topicOfKey.value(keyOf(finding), -1));
    if (index < 0)
        return;
    Topic &topic = m_topics[index];
    // A twin that has moved up into another's key is not that other.
    const auto isAnothers = [&](const QString &key) {
        const FindingState *other = review.finding({key});
        return other && other->finding.reviewer == finding.reviewer;
    };
    if (!topic.latest.keys.contains(finding.id.hex) && std::ranges::any_of(topic.latest.keys, isAnothers))
        return;
    m_posted.insert(finding.id);
    if (!topic.speaker || rankOf(state) > rankOf(*topic.speaker))
        topic.speaker = &state;
}

FindingMark markOf(const FindingState &state, const QStringList &keys)
{
    if (const Ruling *ruling = rulingInForce(state)) {
        const Decision &decision = ruling->decision;
        return {keys,
                shortHashOfParts({wireName(state.status), wireName(state.severity), decision.reason,
                                  decision.until.toString(Qt::ISODate)}),
                basisOf(ruling->entry), ruling->signature.when.toSecsSinceEpoch()};
    }
    if (state.status != Status::Fixed && state.status != Status::Withdrawn && state.status != Status::Suppressed)
        return {.keys = keys};
    // No ledger knows the basis of a withdrawal, so a clone that has not seen it cannot take it back.
    return {keys, shortHashOfParts({wireName(state.status)}), state.status == Status::Withdrawn ? u"0"_s : QString()};
}

QString basisOf(const EntryId &ruling)
{
    return ruling.hex.left(12);
}

const Ruling *rulingInForce(const FindingState &state)
{
    for (const Ruling &ruling : std::views::reverse(state.rulings)) {
        if (ruling.holds && !state.finding.gone)
            return &ruling;
    }
    return nullptr;
}

} // namespace gavel
