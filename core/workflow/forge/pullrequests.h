// SPDX-License-Identifier: MIT
#pragma once

#include "model/forge.h"
#include "workflow/intake/intake.h"

namespace gavel {

struct PullRequestChoice {
    QString reference; ///< an address or a number; empty for the selected review's own
    bool takeComments = true;
    bool keepSelection = false; ///< the user has named the review
};

struct ReviewedPullRequest {
    Review review;
    QStringList notes; ///< what is new comes first
};

/// Fetches a pull request's commits and comments, and runs the review with those and whatever else `request` asks for.
/// New commits are the next cycle. It selects "pr-12" or "mr-12", unless the selected review is about it already.
/// The user's files, index and branches are not touched, and a failure leaves the selection as it was.
[[nodiscard]] Result<ReviewedPullRequest> reviewPullRequest(Workspace &workspace, const PullRequestChoice &choice,
                                                            const ReviewRequest &request = {}, const Job &job = {});

/// The address of the selected review's pull request, if it is one that Gavel may contact.
[[nodiscard]] Result<QString> linkedPullRequest(Workspace &workspace);

/// Whether only the forge can bring the review a new revision. One's own branch or work stays one's own when linked.
[[nodiscard]] bool followsPullRequest(const Review &review);

struct PullRequestList {
    ForgeProject project;
    QList<PullRequest> requests;
};

/// The open ones of the project of the repository around `directory`. Any thread may call it.
[[nodiscard]] Result<PullRequestList> listPullRequests(const QString &directory, const Job &job = {});

} // namespace gavel
