// SPDX-License-Identifier: MIT
#pragma once

#include "model/finding.h"
#include "model/policy.h"

namespace gavel {

/// The reviewer's own scope in the policy, else the user's, else the policy's, else `lines` for an analyser and
/// `files` for anyone else.
[[nodiscard]] Scope scopeFor(const Finding &finding, const ReviewSettings &settings);

[[nodiscard]] bool isInScope(const Finding &finding, Scope scope, const Change &change);

/// What Gavel cannot see, it cannot refute: the lines that a bare patch leaves out, or the files beside a document.
[[nodiscard]] bool canRefute(Refutation refutation, const Snapshot &snapshot, ChangeKind kind);

} // namespace gavel
