// SPDX-License-Identifier: MIT
#pragma once

#include "model/forge.h"
#include "model/result.h"

namespace gavel {

class Context;
class Repository;

/// The project of the first remote that is on a known forge.
[[nodiscard]] Result<ForgeProject> projectOf(const Repository &repository);

/// What the user typed: an address, or a number in the repository's own project. With nothing, the selected review's
/// pull request. As that link may have come from anybody, it must be in a remote's project on a known forge, or have
/// been given by the user in this clone.
[[nodiscard]] Result<PullRequestAddress> locatePullRequest(Context &context, const QString &reference);

/// Notes that the user has given this address here.
[[nodiscard]] Result<void> rememberAsChosen(Context &context, const PullRequestAddress &address);

/// The name of the remote that is this project. Empty if there is none.
[[nodiscard]] QString remoteOf(const Repository &repository, const ForgeProject &project);

} // namespace gavel
