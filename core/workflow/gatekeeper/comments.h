// SPDX-License-Identifier: MIT
#pragma once

#include "workflow/workspace.h"

/// What anyone says about a finding or a challenge. It changes no status, and can be undone.
namespace gavel {

[[nodiscard]] Result<Review> commentOn(Workspace &workspace, const FindingId &finding, const QString &text);
/// If the challenge has a finding, the comment goes to that.
[[nodiscard]] Result<Review> commentOn(Workspace &workspace, const ChallengeId &challenge, const QString &text);
/// On the finding or challenge that a user named.
[[nodiscard]] Result<Review> comment(Workspace &workspace, const QString &subject, const QString &text);

} // namespace gavel
