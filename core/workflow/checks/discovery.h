// SPDX-License-Identifier: MIT
#pragma once

#include "model/job.h"
#include "model/result.h"
#include "model/review.h"

namespace gavel {

class Workspace;

/// A check that the project's files suggest.
struct CheckOffer {
    CheckPolicy check;
    QString reason;  ///< what suggests it, as a sentence
    QString problem; ///< why it cannot run on this machine; empty if it can
    bool takenUp = false;
};

/// Ignored paths of the work tree, such as node_modules, that a declared check may need and is not lent.
struct LendOffer {
    QString check;
    QStringList paths;
};

struct CheckOffers {
    QList<CheckOffer> checks; ///< empty where the policy declares any
    QList<LendOffer> lend;
};

/// What could test the selected review's snapshot. Nothing is run or recorded.
[[nodiscard]] Result<CheckOffers> checkOffers(Workspace &workspace);

/// Makes these offers the review's checks, in place of any that were taken up before, for this cycle and later ones.
/// It runs nothing: they are then in trustRequest(), and run like any command once trusted.
[[nodiscard]] Result<Review> takeUpChecks(Workspace &workspace, const QStringList &ids);

} // namespace gavel
