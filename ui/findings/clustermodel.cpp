// SPDX-License-Identifier: MIT
#include "ui/findings/clustermodel.h"

#include "model/labels.h"
#include "model/tr.h"
#include "ui/theme/pills.h"

#include <algorithm>

namespace gavel {
namespace {

bool mentions(const FindingState &state, const QString &word)
{
    const Finding &finding = state.finding;
    const QStringList texts{finding.claim.title, placeText(finding),           finding.reviewer,
                            state.label,         finding.claim.ruleId,         label(state.severity),
                            label(state.status), label(finding.evidence.state)};
    const auto hasWord = [&](const QString &text) { return text.contains(word, Qt::CaseInsensitive); };
    return std::ranges::any_of(texts, hasWord) || std::ranges::any_of(remarkPills(finding.claim), hasWord, &Pill::text);
}

} // namespace

const FindingState &leadOf(const Review &review, const Cluster &cluster)
{
    return *review.finding(cluster.findings.constFirst());
}

QString raisedBy(const Review &review, const Cluster &cluster)
{
    return cluster.reviewerCount > 1 ? Tr::tr("%n reviewer(s)", nullptr, cluster.reviewerCount)
                                     : leadOf(review, cluster).finding.reviewer;
}

QString shortPlace(const Finding &finding)
{
    return placeText(finding).section(u'/', -1);
}

void ClusterModel::setReview(const Review &review)
{
    beginResetModel();
    m_review = review;
    endResetModel();
}

int ClusterModel::rowCount(const QModelIndex &parent) const
{
    return parent.isValid() ? 0 : m_review.clusters.size();
}

ListItem ClusterModel::itemAt(int row) const
{
    const Cluster &cluster = m_review.clusters[row];
    const FindingState &lead = leadOf(m_review, cluster);
    return {.key = cluster.id.hex,
            .lead = pillFor(cluster.severity),
            .title = lead.finding.claim.title,
            .subtitle = dotted({shortPlace(lead.finding), raisedBy(m_review, cluster)}),
            .pills = statePills(lead),
            .dimmed = !cluster.inPlay};
}

QString ClusterModel::keyAt(int row) const
{
    return m_review.clusters[row].id.hex;
}

ClusterFilter::ClusterFilter(ClusterModel *clusters, QObject *parent)
    : QSortFilterProxyModel(parent), m_clusters(clusters)
{
    QSortFilterProxyModel::setSourceModel(clusters);
}

void ClusterFilter::setFilter(const QString &words, bool withSettled)
{
    m_words = words.split(u' ', Qt::SkipEmptyParts);
    m_withSettled = withSettled;
    invalidate();
}

const Cluster &ClusterFilter::clusterAt(int row) const
{
    return m_clusters->review().clusters[mapToSource(index(row, 0)).row()];
}

bool ClusterFilter::filterAcceptsRow(int row, const QModelIndex &) const
{
    const Review &review = m_clusters->review();
    const Cluster &cluster = review.clusters[row];
    return (m_withSettled || cluster.inPlay) && std::ranges::all_of(m_words, [&](const QString &word) {
               return std::ranges::any_of(cluster.findings,
                                          [&](const FindingId &id) { return mentions(*review.finding(id), word); });
           });
}

} // namespace gavel
