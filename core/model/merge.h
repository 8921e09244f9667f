// SPDX-License-Identifier: MIT
#pragma once

#include "model/id.h"

#include <QList>
#include <QStringList>

namespace gavel {

/// An approval, sign-off or gate verdict that came from elsewhere.
struct ArrivedApproval {
    QString summary;
    QString writer;  ///< as the entry claims
    QString voucher; ///< empty if nothing proves it
};

/// What a merge brought to one review.
struct Merged {
    QString review;
    int arrived = 0;
    int known = 0; ///< entries that were here already
    int rulings = 0;
    int reports = 0;
    QStringList writers;
    bool isNew = false;         ///< the review had no cycle here before
    QString movedTo;            ///< the current snapshot, if the merge made it another
    QList<FindingId> conflicts; ///< now disputed, and not before, because two rulings differ
    QStringList conflictLabels;
    QList<ArrivedApproval> approvals;
    QStringList toFetch; ///< the commits without which its code cannot be read here
};

} // namespace gavel
