// SPDX-License-Identifier: MIT
#pragma once

#include "model/review.h"
#include "model/wirename.h"

#include <memory>

namespace gavel {

enum class ListKey { Severity, File, Reviewer, Rule };
constexpr auto wireNames(ListKey)
{
    return std::array{"severity", "file", "reviewer", "rule"};
}

/// Which of a review's clusters to list, and how.
struct ListRequest {
    QString filter;
    ListKey sort = ListKey::Severity;
    std::optional<ListKey> group;
    bool withSettled = false; ///< also those out of play, which a filter can ask for too
    bool typing = false;      ///< a key with no value yet is passed over, where it would be an error

    friend bool operator==(const ListRequest &, const ListRequest &) = default;
};

/// A cluster in a list. It points into the list's review.
struct Listed {
    const Cluster *cluster = nullptr;
    const FindingState *lead = nullptr; ///< speaks for the cluster

    /// What it is sorted and grouped by. A later list can keep this, so that a ruling moves no row.
    struct Rank {
        const FindingState *lead = nullptr;
        Severity severity = Severity::Info;
        bool inPlay = false;
    } rank;
};

/// A run of FindingList::rows.
struct ListGroup {
    QString key;   ///< the path, reviewer, rule or severity's wire name; empty for those that have none
    QString title; ///< for people
    int first = 0;
    int count = 0;
    int undecided = 0;
};

struct ListIndex;

/// A review's clusters, filtered and in order. Nothing changes it once it is made, so any thread may read it.
struct FindingList {
    Review review;
    ListRequest request;
    QList<Listed> rows;
    QList<ListGroup> groups; ///< empty unless grouped
    QList<int> rowOfCluster; ///< for each of review.clusters; -1 if it is not listed

    int hiddenByFilter = 0;
    int hiddenAsSettled = 0; ///< they match the filter, and are settled or out of scope
    int settledShown = 0;    ///< rows that are settled or out of scope
    int lingering = 0;       ///< rows that are listed only because an earlier list had them
    int undecided = 0;       ///< rows in play on which no ruling holds

    std::shared_ptr<const ListIndex> index; ///< makes another list of the same review quick

    [[nodiscard]] int hidden() const { return hiddenByFilter + hiddenAsSettled; }

    /// -1 if it is not listed.
    [[nodiscard]] int rowOf(const ClusterId &id) const
    {
        const Cluster *cluster = review.cluster(id);
        return cluster ? rowOfCluster.at(cluster - review.clusters.constData()) : -1;
    }
};

using SharedList = std::shared_ptr<const FindingList>;

/// What could be typed at a place in a filter.
struct FilterCompletion {
    qsizetype start = 0; ///< each choice replaces the text from here to the cursor
    QStringList choices;
};

} // namespace gavel
