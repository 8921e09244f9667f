// SPDX-License-Identifier: MIT
#pragma once

#include "workflow/workspace.h"

/// What only a person does in a persona review.
namespace gavel {

/// Passes a BLOCKED document, accepting the risk of its high findings.
[[nodiscard]] Result<Review> forcePass(Workspace &workspace, const QString &reason);

/// Gives up on a BLOCKED document, and closes its review. The reason may be empty.
[[nodiscard]] Result<Review> abortPersonaReview(Workspace &workspace, const QString &reason);

/// How a persona's unclear rules were settled, oldest first, in any review of this repository. Later runs see them.
[[nodiscard]] Result<QStringList> personaNotes(Workspace &workspace, const QString &persona);
[[nodiscard]] Result<Review> addPersonaNote(Workspace &workspace, const QString &persona, const QString &note);
[[nodiscard]] Result<Review> forgetPersonaNotes(Workspace &workspace, const QString &persona);

} // namespace gavel
