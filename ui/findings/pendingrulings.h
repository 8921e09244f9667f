// SPDX-License-Identifier: MIT
#pragma once

#include "model/listing.h"
#include "model/result.h"

#include <QObject>
#include <QSet>

#include <functional>

namespace gavel {

class Session;

/// What a ruling on those clusters is about, for people: a title, or a count.
[[nodiscard]] QString subjectOf(const FindingList &list, const QSet<ClusterId> &clusters);

/// Stores rulings behind the user's back, in order, and knows those that the list does not show yet.
class PendingRulings : public QObject {
    Q_OBJECT

public:
    PendingRulings(Session &session, QObject *parent);

    /// One entry for all the clusters. `stored` runs once it is in the ledger.
    void rule(const SharedList &list, const QSet<ClusterId> &clusters, const Decision &decision,
              const std::function<void()> &stored);

    /// The finding that speaks for the cluster, as it will stand.
    [[nodiscard]] FindingState leadOf(const Listed &listed) const;

    /// Says which rulings the session's review is known to hold.
    [[nodiscard]] int stamp() const;
    /// The list now shows the rulings up to that stamp.
    void dropUpTo(int stamp);
    void clear() { m_pending.clear(); }

signals:
    void changed();
    /// The ruling was not stored, and the session has said why.
    void refused(const QSet<gavel::ClusterId> &clusters);

private:
    struct Pending {
        int number = 0;
        QSet<ClusterId> clusters;
        Decision decision;
    };

    void refuse(int number, const QSet<ClusterId> &clusters, const Error &error);

    Session &m_session;
    QList<Pending> m_pending;
    int m_count = 0;
    bool m_refusedInRun = false; ///< since the last time that nothing was on its way
};

} // namespace gavel
