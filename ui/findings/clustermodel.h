// SPDX-License-Identifier: MIT
#pragma once

#include "model/review.h"
#include "ui/widgets/itemlist.h"

#include <QSortFilterProxyModel>

namespace gavel {

/// The finding that speaks for the cluster.
[[nodiscard]] const FindingState &leadOf(const Review &review, const Cluster &cluster);
/// Its reviewer's name, or how many there are.
[[nodiscard]] QString raisedBy(const Review &review, const Cluster &cluster);
/// "refund.py:42"
[[nodiscard]] QString shortPlace(const Finding &finding);

/// A row for each cluster, keyed by its id. Rows are worded only when asked for.
class ClusterModel : public ItemModel {
    Q_OBJECT

public:
    using ItemModel::ItemModel;

    void setReview(const Review &review);
    [[nodiscard]] const Review &review() const { return m_review; }
    [[nodiscard]] int rowCount(const QModelIndex &parent = {}) const override;

protected:
    [[nodiscard]] ListItem itemAt(int row) const override;
    [[nodiscard]] QString keyAt(int row) const override;

private:
    Review m_review;
};

class ClusterFilter : public QSortFilterProxyModel {
    Q_OBJECT

public:
    ClusterFilter(ClusterModel *clusters, QObject *parent);

    /// A cluster must match every word, in a title, place, reviewer, id, rule, severity or state.
    void setFilter(const QString &words, bool withSettled);
    [[nodiscard]] bool withSettled() const { return m_withSettled; }
    [[nodiscard]] int hiddenCount() const { return m_clusters->rowCount() - rowCount(); }
    [[nodiscard]] const Cluster &clusterAt(int row) const;

protected:
    [[nodiscard]] bool filterAcceptsRow(int row, const QModelIndex &parent) const override;

private:
    ClusterModel *m_clusters;
    QStringList m_words;
    bool m_withSettled = false;
};

} // namespace gavel
