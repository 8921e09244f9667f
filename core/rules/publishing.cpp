// SPDX-License-Identifier: MIT
#include "rules/publishing.h"

#include "model/labels.h"
#include "model/tr.h"
#include "rules/diffplaces.h"
#include "rules/postedfindings.h"

#include <algorithm>

namespace gavel {

namespace {

/// More than this are not read, and run into the forges' limits on creating content.
constexpr qsizetype mostOnLines = 50;

QList<const FindingState *> standingIn(const Cluster &cluster, const Review &review)
{
    QList<const FindingState *> members;
    for (const FindingId &id : cluster.findings) {
        if (const FindingState *state = review.finding(id); state && state->stands)
            members.append(state);
    }
    return members;
}

PlannedFinding plannedFor(const Cluster &cluster, const QList<const FindingState *> &members,
                          const PostedFindings &posted)
{
    constexpr qsizetype mostKeys = 12;
    PlannedFinding planned{.severity = cluster.severity};
    QStringList keys;
    for (const FindingState *state : members) {
        planned.reviewers.append(state->finding.reviewer);
        if (posted.threadOf(state->finding))
            continue;
        keys << posted.keyOf(state->finding) << state->finding.id.hex;
        if (!planned.state)
            planned.state = state;
    }
    planned.reviewers.removeDuplicates();
    if (planned.state)
        planned.mark = markOf(*planned.state, keys.mid(0, mostKeys));
    return planned;
}

/// Gives a hash of all that are worth posting, whether they are posted already or not.
QString planFindings(PostPlan &plan, const Review &review, const PostedFindings &posted, Severity least)
{
    QStringList keys;
    for (const Cluster &cluster : review.clusters) {
        const QList<const FindingState *> members = standingIn(cluster, review);
        if (members.isEmpty() || cluster.severity < least)
            continue;
        for (const FindingState *state : members)
            keys.append(posted.keyOf(state->finding));
        // A remark on the same lines does not stand in for a worse finding.
        const bool isThere = std::ranges::any_of(members, [&](const FindingState *state) {
            return posted.wasPosted(state->finding)
                   || (posted.threadOf(state->finding) && state->severity >= cluster.severity);
        });
        const PlannedFinding planned = plannedFor(cluster, members, posted);
        if (isThere || !planned.state)
            ++plan.postedBefore;
        else
            plan.findings.append(planned);
    }
    std::ranges::stable_sort(plan.findings, std::greater{}, &PlannedFinding::severity);
    keys.sort();
    return shortHashOfParts(keys);
}

void placeFindings(QList<PlannedFinding> &findings, const QHash<QString, ShownDiff> &diffs)
{
    qsizetype placed = 0;
    for (PlannedFinding &planned : findings) {
        if (placed == mostOnLines)
            break;
        if (const std::optional<Anchor> &anchor = planned.state->finding.evidence.anchor)
            placeInDiff(planned, diffs.value(anchor->path));
        placed += planned.place ? 1 : 0;
    }
}

/// What has come about by an undo or redo rests on that, or a clone that has only seen the ruling would post it again.
FindingMark restedOnUndo(FindingMark now, const FindingMark &then, const QList<Entry> &entries)
{
    QSet<QString> chain{now.basis, then.basis};
    const auto isInChain = [&](const EntryId &entry) { return chain.contains(basisOf(entry)); };
    const Entry *latest = nullptr;
    for (const Entry &entry : entries) {
        const auto *undone = std::get_if<act::Undone>(&entry.act);
        if (undone && std::ranges::any_of(undone->entries, isInChain)) {
            chain.insert(basisOf(entry.id));
            latest = &entry;
        } else if (latest && basisOf(entry.id) == now.basis) {
            latest = nullptr;
        }
    }
    if (latest) {
        now.basis = basisOf(latest->id);
        now.time = latest->signature.when.toSecsSinceEpoch();
    }
    return now;
}

void planRulings(PostPlan &plan, const PostedFindings &posted, const QList<Entry> &entries)
{
    QSet<QString> known;
    for (const Entry &entry : entries)
        known.insert(basisOf(entry.id));
    for (const PostedFindings::Topic &topic : posted.topics()) {
        if (!topic.speaker)
            continue;
        const FindingMark &then = topic.latest;
        const FindingMark now = markOf(*topic.speaker, then.keys);
        if (now.stance == then.stance)
            continue;
        if (then.basis.isEmpty() || known.contains(then.basis) || now.time > then.time)
            plan.rulings.append({topic.speaker, restedOnUndo(now, then, entries), topic.thread});
        else
            ++plan.unseenRulings;
    }
}

QString outcomeOf(const Review &review)
{
    QStringList parts{wireName(review.verdict.state), review.settings.shadow ? u"shadow"_s : QString()};
    for (const Severity severity : {Severity::Critical, Severity::Major, Severity::Minor, Severity::Info})
        parts.append(QString::number(review.standingClusters(severity)));
    return shortHashOfParts(parts);
}

bool isSummaryDue(const PostPlan &plan, const SummaryMark &mark, const QList<EarlierPost> &posts)
{
    QString latestOutcome;
    bool wereListed = false;
    for (const EarlierPost &post : posts) {
        if (const std::optional<SummaryMark> &earlier = post.marks.summary) {
            latestOutcome = earlier->outcome;
            wereListed = wereListed || earlier->findings == mark.findings;
        }
    }
    return latestOutcome != mark.outcome || (!plan.findings.isEmpty() && !wereListed)
           || std::ranges::any_of(plan.rulings, [](const PlannedRuling &ruling) { return !ruling.thread; });
}

} // namespace

PostPlan planPosts(const Review &review, const QList<Entry> &entries, const PullRequestState &state,
                   const PublishOptions &options)
{
    const PostedFindings posted(review, state.threads, state.posts);
    PostPlan plan;
    planRulings(plan, posted, entries);
    if (!options.replies)
        plan.rulings.clear();

    const SummaryMark mark{outcomeOf(review), planFindings(plan, review, posted, options.least)};
    if (options.review && isSummaryDue(plan, mark, state.posts)) {
        plan.summary = mark;
        if (options.onLines)
            placeFindings(plan.findings, state.diffs);
    } else {
        plan.findings.clear();
        plan.rulings.removeIf([](const PlannedRuling &ruling) { return !ruling.thread; });
    }
    return plan;
}

CommitStatus commitStatusOf(const Review &review)
{
    const QString counts = standingCounts(review);
    const QString verdict = label(review.verdict.state);
    QString words = counts.isEmpty() ? verdict : u"%1: %2"_s.arg(verdict, counts);
    if (const int unconfirmed = unconfirmedClusters(review); unconfirmed > 0)
        words = Tr::tr("%1 (%2 to be confirmed as fixed)").arg(words, QString::number(unconfirmed));
    if (review.settings.shadow)
        return {CommitState::Success, Tr::tr("Shadow mode, so nothing is held up. %1").arg(words)};
    switch (review.verdict.state) {
    case VerdictState::Approve: return {CommitState::Success, words};
    case VerdictState::RequestChanges: return {CommitState::Failure, words};
    case VerdictState::NeedsHuman: break;
    }
    return {CommitState::Pending, words};
}

int unconfirmedClusters(const Review &review)
{
    return static_cast<int>(std::ranges::count_if(review.clusters, [&](const Cluster &cluster) {
        const QList<const FindingState *> members = standingIn(cluster, review);
        return !members.isEmpty() && std::ranges::all_of(members, &FindingState::awaitsConfirmation);
    }));
}

QString standingCounts(const Review &review)
{
    QStringList parts;
    for (const Severity severity : {Severity::Critical, Severity::Major, Severity::Minor, Severity::Info}) {
        if (const int count = review.standingClusters(severity); count > 0)
            parts.append(QString::number(count) + u' ' + wireName(severity));
    }
    return parts.join(u", ");
}

} // namespace gavel
