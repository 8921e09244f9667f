// SPDX-License-Identifier: MIT
#include "rules/clusters.h"

#include "model/tr.h"

#include <QSet>

#include <algorithm>

namespace gavel {
namespace {

/// Greater speaks for the cluster: what stands, then what is worst, then what is best proven.
auto weightOf(const FindingState &state)
{
    const EvidenceState evidence = state.finding.evidence.state;
    return std::tuple(state.stands, state.inPlay(), state.severity,
                      evidence == EvidenceState::Verified || evidence == EvidenceState::Moved);
}

Cluster clusterOf(QList<FindingState *> members)
{
    const FindingId least = (*std::ranges::min_element(members, std::less{}, [](const FindingState *state) {
                                return state->finding.id;
                            }))->finding.id;
    std::ranges::stable_sort(members, std::greater{}, [](const FindingState *state) { return weightOf(*state); });

    const FindingState &speaker = *members.constFirst();
    Cluster cluster{.id = {shortHashOfParts({u"cluster"_s, least.hex})},
                    .severity = speaker.severity,
                    .stands = speaker.stands,
                    .inPlay = speaker.inPlay()};
    QStringList reviewers;
    for (FindingState *member : std::as_const(members)) {
        member->cluster = cluster.id;
        cluster.findings.append(member->finding.id);
        if (!reviewers.contains(member->finding.reviewer))
            reviewers.append(member->finding.reviewer);
    }
    cluster.reviewerCount = static_cast<int>(reviewers.size());
    return cluster;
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
    for (FindingState &state : review.findings) {
        if (!state.cluster.isNull())
            continue;
        QList<FindingState *> members{&state};
        if (const QList<FindingId> *group = groupOf.value(state.finding.id)) {
            for (const FindingId &id : *group) {
                if (id != state.finding.id && review.findingIndex.contains(id))
                    members.append(&review.findings[review.findingIndex.value(id)]);
            }
        }
        review.clusters.append(clusterOf(members));
    }

    std::ranges::stable_sort(review.clusters, std::greater{}, [](const Cluster &cluster) {
        return std::tuple(cluster.inPlay, cluster.severity, cluster.reviewerCount);
    });
    for (qsizetype index = 0; index < review.clusters.size(); ++index)
        review.clusterIndex.insert(review.clusters.at(index).id, index);
}

int countClusters(const QList<const FindingState *> &findings)
{
    QSet<ClusterId> clusters;
    for (const FindingState *state : findings)
        clusters.insert(state->cluster);
    return static_cast<int>(clusters.size());
}

} // namespace gavel
