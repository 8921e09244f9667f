// SPDX-License-Identifier: MIT
#pragma once

#include "model/listing.h"
#include "model/result.h"

#include <QObject>

namespace gavel {

class Errands;

/// Keeps a list of the newest review by the newest request. A large one is made, and freed, on another thread.
class ListSource : public QObject {
    Q_OBJECT

public:
    /// How a new list differs from the one before.
    enum class Change {
        Wording, ///< the same rows and groups
        Rows,    ///< the review has gained or lost some
        Request, ///< another filter or order
    };

    ListSource(Errands &errands, QObject *parent);

    /// `stamp` comes back from stamp() once the list is of this review.
    void setReview(const Review &review, int stamp);
    void setRequest(const ListRequest &request);
    /// Drops the rows that linger, and puts those that were ruled on where they now belong.
    void tidy();
    void clear();

    /// Null until there is one.
    [[nodiscard]] const SharedList &list() const { return m_made.list; }
    /// The places of the listed clusters in Review::clusters, in the order of the rows.
    [[nodiscard]] const QList<int> &clusters() const { return m_made.clusters; }
    /// Whether the list before had the same clusters, at the same places and as severe.
    [[nodiscard]] bool keptCards() const { return m_made.keptCards; }
    /// What is wrong with the filter, in which case the list is by the last one that was right.
    [[nodiscard]] const std::optional<Error> &filterError() const { return m_made.filterError; }
    [[nodiscard]] int stamp() const { return m_made.stamp; }
    [[nodiscard]] const ListRequest &request() const { return m_request; }
    [[nodiscard]] bool isUpToDate() const { return !m_running && !m_review && !m_afresh; }

signals:
    void listed(gavel::ListSource::Change change);

private:
    struct Order;
    struct Made {
        SharedList list;
        QList<int> clusters;
        std::optional<Error> filterError;
        Change change = Change::Request;
        bool keptCards = false;
        int stamp = 0;
    };

    [[nodiscard]] static Made make(const Order &order);
    void start();

    Errands &m_errands;
    Made m_made;
    ListRequest m_request;
    std::optional<Review> m_review; ///< one that waits to be listed
    int m_stamp = 0;
    bool m_afresh = false;
    bool m_running = false;
    int m_era = 0; ///< grows with clear(), so that a list of the review before is not taken
};

} // namespace gavel
