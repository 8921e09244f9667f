// SPDX-License-Identifier: MIT
#pragma once

#include "git/repository.h"
#include "workflow/intake/intake.h"

namespace gavel {

/// The policy on the target side of the change, if it has one.
[[nodiscard]] Result<std::optional<Policy>> targetPolicy(const Repository &repository, const Snapshot &snapshot);

/// The policy without the ready-made analysers and discovered checks that the user added to it.
[[nodiscard]] Policy writtenPolicy(ReviewSettings settings);

/// The settings for this run. A policy that the user chose earlier stays in force while the target has none.
/// Ready-made analysers are added to its reviewers; asking for one that cannot run is an error.
[[nodiscard]] Result<ReviewSettings> settingsFor(const Repository &repository, const Snapshot &snapshot,
                                                 const ReviewRequest &request,
                                                 const std::optional<ReviewSettings> &previous);

} // namespace gavel
