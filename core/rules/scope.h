// SPDX-License-Identifier: MIT
#pragma once

#include "model/finding.h"
#include "model/policy.h"

namespace gavel {

/// The reviewer's own scope in the policy, else the user's, else the policy's, else `lines` for an analyser and
/// `files` for anyone else.
[[nodiscard]] Scope scopeFor(const Finding &finding, const ReviewSettings &settings);

[[nodiscard]] bool isInScope(const Finding &finding, Scope scope, const Change &change);

/// Where only a patch's own lines are known, nothing can be refuted: the code may be in the rest.
[[nodiscard]] Evidence withinPartialSnapshot(Evidence evidence);

} // namespace gavel
