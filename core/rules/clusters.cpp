// SPDX-License-Identifier: MIT
#include "rules/clusters.h"

#include "model/tr.h"

#include <QSet>
#include <QVarLengthArray>

#include <algorithm>
#include <map>

namespace gavel {
namespace {

/// Greater speaks for the cluster: what stands, then what is worst, then what is best proven.
auto weightOf(const FindingState &state)
{
    return std::tuple(state.stands, state.inPlay(), state.severity, state.finding.evidence.isProven());
}

using Members = QList<const FindingState *>;

ClusterId idOf(const Members &members)
{
    const auto least = std::ranges::min_element(
        members, std::less{}, [](const FindingState *state) -> const FindingId & { return state->finding.id; });
    return {shortHashOfParts({u"cluster"_s, (*least)->finding.id.hex})};
}

Cluster clusterOf(const ClusterId &id, Members members)
{
    if (members.size() > 1)
        std::ranges::stable_sort(members, std::greater{}, [](const FindingState *state) { return weightOf(*state); });
    const FindingState &speaker = *members.constFirst();
    Cluster cluster{.id = id, .severity = speaker.severity, .stands = speaker.stands, .inPlay = speaker.inPlay()};
    cluster.findings.reserve(members.size());
    QVarLengthArray<QStringView> reviewers;
    for (const FindingState *member : std::as_const(members)) {
        cluster.findings.append(member->finding.id);
        if (!reviewers.contains(QStringView(member->finding.reviewer)))
            reviewers.append(member->finding.reviewer);
    }
    cluster.reviewerCount = static_cast<int>(reviewers.size());
    return cluster;
}

/// The review's earliest finding of a group, and then the others in the group's order.
Members membersOf(const FindingState &earliest, const QList<FindingId> &group, const Review &review)
{
    Members members{&earliest};
    for (const FindingId &id : group) {
        if (const FindingState *other = review.finding(id); other && other != &earliest)
            members.append(other);
    }
    return members;
}

qsizetype earliestIn(const Cluster &cluster, const Review &review)
{
    qsizetype earliest = review.findings.size();
    for (const FindingId &id : cluster.findings)
        earliest = std::min(earliest, review.findingIndex.value(id));
    return earliest;
}

/// Greater comes first. Clusters of one rank keep the order of their findings.
auto rankOf(const Cluster &cluster)
{
    return std::tuple(cluster.inPlay, cluster.severity, cluster.reviewerCount);
}

} // namespace

QList<QList<FindingId>> clusteredGroups(const Record &record)
{
    const auto validated = record.latestOnSnapshot<act::CrossValidated>();
    QList<QList<FindingId>> groups = validated ? validated->bulk.clusters : QList<QList<FindingId>>();
    for (const auto &regrouped : record.all<act::Regrouped>()) {
        const auto isNamed = [&](const FindingId &id) { return regrouped->findings.contains(id); };
        QList<FindingId> joined = regrouped->findings;
        for (QList<FindingId> &group : groups) {
            if (group.removeIf(isNamed) > 0 && regrouped->together)
                joined += std::exchange(group, {});
        }
        if (regrouped->together)
            groups.append(joined);
    }
    return groups;
}

void formClusters(Review &review, const Record &record)
{
    const QList<QList<FindingId>> groups = clusteredGroups(record);
    QHash<FindingId, const QList<FindingId> *> groupOf;
    for (const QList<FindingId> &group : groups) {
        for (const FindingId &id : group)
            groupOf.insert(id, &group);
    }
    QList<Cluster> formed;
    formed.reserve(review.findings.size());
    for (qsizetype index = 0; index < review.findings.size(); ++index) {
        FindingState &state = review.findings.edit(index);
        if (!state.cluster.isNull())
            continue;
        const QList<FindingId> *group = groupOf.value(state.finding.id);
        const Members members = group ? membersOf(state, *group, review) : Members{&state};
        state.cluster = formed.emplace_back(clusterOf(idOf(members), members)).id;
        for (qsizetype other = 1; other < members.size(); ++other)
            review.findings.edit(review.findingIndex.value(members[other]->finding.id)).cluster = state.cluster;
    }

    // There are few ranks, so this is a stable sort that moves each cluster once.
    std::map<decltype(rankOf({})), QList<Cluster *>, std::greater<>> byRank;
    for (Cluster &cluster : formed)
        byRank[rankOf(cluster)].append(&cluster);
    review.clusters.reserve(formed.size());
    review.clusterIndex.reserve(formed.size());
    for (const auto &[rank, clusters] : byRank) {
        for (Cluster *cluster : clusters) {
            review.clusterIndex.insert(cluster->id, review.clusters.size());
            review.clusters.append(std::move(*cluster));
        }
    }
}

void reformClusters(Review &review, const QList<const FindingState *> &changed, const Record &record)
{
    QSet<ClusterId> stale;
    for (const FindingState *state : changed)
        stale.insert(state->cluster);
    if (stale.isEmpty())
        return;
    QHash<ClusterId, QList<FindingId>> groups;
    QHash<FindingId, ClusterId> grouped;
    for (const ClusterId &id : std::as_const(stale)) {
        if (const Cluster &cluster = *review.cluster(id); cluster.findings.size() > 1)
            grouped.insert(cluster.findings.first(), id);
    }
    for (const QList<FindingId> &group : grouped.isEmpty() ? QList<QList<FindingId>>() : clusteredGroups(record)) {
        for (const FindingId &id : group) {
            if (grouped.contains(id))
                groups.insert(grouped.value(id), group);
        }
    }

    const QList<Cluster> before = review.clusters;
    const auto comesFirst = [&](const Cluster &a, const Cluster &b) {
        return rankOf(a) != rankOf(b) ? rankOf(a) > rankOf(b) : earliestIn(a, review) < earliestIn(b, review);
    };
    QList<Cluster> reformed;
    QList<bool> isStale(before.size());
    for (const ClusterId &id : std::as_const(stale)) {
        const qsizetype index = review.clusterIndex.value(id);
        isStale[index] = true;
        reformed.append(
            clusterOf(id, membersOf(review.findings.at(earliestIn(before[index], review)), groups.value(id), review)));
    }
    std::ranges::sort(reformed, comesFirst);

    // Places are found among the clusters as they were, which are in order, stale ones included.
    QList<Cluster> after;
    after.reserve(before.size());
    QList<qsizetype> movedTo(before.size());
    qsizetype next = 0;
    const auto keepUpTo = [&](qsizetype end) {
        for (; next < end; ++next) {
            if (!isStale[next]) {
                movedTo[next] = after.size();
                after.append(before[next]);
            }
        }
    };
    for (const Cluster &cluster : std::as_const(reformed)) {
        keepUpTo(std::ranges::lower_bound(before, cluster, comesFirst) - before.begin());
        movedTo[review.clusterIndex.value(cluster.id)] = after.size();
        after.append(cluster);
    }
    keepUpTo(before.size());
    review.clusters = after;
    for (qsizetype &index : review.clusterIndex)
        index = movedTo[index];
}

int countClusters(const QList<const FindingState *> &findings)
{
    QSet<ClusterId> clusters;
    for (const FindingState *state : findings)
        clusters.insert(state->cluster);
    return static_cast<int>(clusters.size());
}

} // namespace gavel
