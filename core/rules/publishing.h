// SPDX-License-Identifier: MIT
#pragma once

#include "model/ledger.h"
#include "model/postplan.h"

#include <QSet>

namespace gavel {

/// What a pull request holds now.
struct PullRequestState {
    const QList<ForgeThread> &threads;
    QList<EarlierPost> posts;        ///< those on one finding are oldest first
    QHash<QString, ShownDiff> diffs; ///< by path
};

/// The findings and rulings that the pull request does not show yet. A finding that was raised there is never posted
/// back. A posted ruling or undo is only overridden from a ledger that knows it (`entries`), or by a later one.
[[nodiscard]] PostPlan planPosts(const Review &review, const QList<Entry> &entries, const PullRequestState &state,
                                 const PublishOptions &options);

/// In shadow mode it always passes, and its words give the verdict.
[[nodiscard]] CommitStatus commitStatusOf(const Review &review);

/// The standing clusters whose code has changed, and which only wait for somebody to confirm the fix.
[[nodiscard]] int unconfirmedClusters(const Review &review);

/// "1 critical, 2 minor", of the standing clusters. Empty if there are none.
[[nodiscard]] QString standingCounts(const Review &review);

} // namespace gavel
