// SPDX-License-Identifier: MIT
#pragma once

#include "model/finding.h"
#include "model/policy.h"

namespace gavel {

/// The reviewer's own scope in the policy, else the user's, else the policy's, else `lines` for an analyser and
/// `files` for anyone else.
[[nodiscard]] Scope scopeFor(const Finding &finding, const ReviewSettings &settings);

[[nodiscard]] bool isInScope(const Finding &finding, Scope scope, const Change &change);

} // namespace gavel
