// SPDX-License-Identifier: MIT
#pragma once

#include <QString>

namespace gavel {

/// The pull or merge request that a review is about. It travels in the ledger, so its address is only a claim.
struct PullRequestLink {
    QString url; ///< of its page; empty if the review has none
    QString title;
    QString author;
    QString targetBranch;
    QString headBranch;

    friend bool operator==(const PullRequestLink &, const PullRequestLink &) = default;
};

} // namespace gavel
