// SPDX-License-Identifier: MIT
#pragma once

#include "model/job.h"
#include "model/publication.h"
#include "model/result.h"

#include <memory>

namespace gavel {

/// One project on GitHub or GitLab. All calls block, and end early when the job is cancelled.
class Forge {
public:
    virtual ~Forge() = default;

    /// The name under which the token's posts appear.
    [[nodiscard]] virtual Result<QString> account() = 0;
    /// The hundred that were last changed.
    [[nodiscard]] virtual Result<QList<PullRequest>> openPullRequests() = 0;
    [[nodiscard]] virtual Result<PullRequest> pullRequest(int number) = 0;
    /// The ref under which the project itself keeps that head, even one from a fork.
    [[nodiscard]] virtual QString headRef(int number) const = 0;
    [[nodiscard]] virtual Result<Discussion> discussion(int number) = 0;
    /// Whether somebody who wrote in the discussion that was read belongs to the project, or is its CI.
    [[nodiscard]] virtual Result<bool> isMember(const QString &account) = 0;
    [[nodiscard]] virtual Result<QList<ShownFile>> files(int number) = 0;
    /// Whether setting the status would change anything.
    [[nodiscard]] virtual Result<bool> lacksStatus(const PullRequest &request, const CommitStatus &status) = 0;

    /// The summary arrives with the comments or after them, so it shows that they are all there.
    [[nodiscard]] virtual Result<void> postReview(const PullRequest &request, const QString &summary,
                                                  const QList<LineComment> &comments) = 0;
    [[nodiscard]] virtual Result<void> postReply(int number, const ThreadReply &reply) = 0;
    [[nodiscard]] virtual Result<void> postStatus(const PullRequest &request, const CommitStatus &status) = 0;
};

/// With no token, only what is public can be read.
[[nodiscard]] std::unique_ptr<Forge> connectToGitHub(const ForgeProject &project, const QString &token, const Job &job);
[[nodiscard]] std::unique_ptr<Forge> connectToGitLab(const ForgeProject &project, const QString &token, const Job &job);

/// The name of Gavel's commit status.
inline constexpr QStringView statusContext = u"gavel";

} // namespace gavel
