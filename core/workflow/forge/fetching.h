// SPDX-License-Identifier: MIT
#pragma once

#include "git/remotes.h"
#include "model/change.h"
#include "model/forge.h"

namespace gavel {

/// Brings a pull request's commits into the repository, under refs of Gavel's own. It goes through the user's remote
/// if there is one, and failing that to the forge itself with the token.
class Fetcher {
public:
    Fetcher(Repository repository, PullRequestAddress address, const QString &token, Job job);

    /// The change from the target as it is now, or as it was for a pull request that has ended, to the head.
    [[nodiscard]] Result<ChangeSpec> fetchChange(const PullRequest &request, const QString &headRef);

    /// The commits on which comments were made, as far as the forge still has them.
    void fetchCommitsOf(const QList<ForgeThread> &threads);

private:
    [[nodiscard]] Result<void> fetch(const QStringList &refspecs);
    [[nodiscard]] Result<void> require(const ObjectId &commit);
    [[nodiscard]] Result<void> checkRelated() const;

    Repository m_repository;
    PullRequestAddress m_address;
    Job m_job;
    QList<FetchSource> m_sources; ///< once one has worked, that alone
    bool m_hasRemote = false;
};

} // namespace gavel
