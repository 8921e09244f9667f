// SPDX-License-Identifier: MIT
#pragma once

#include "workflow/workspace.h"

/// The ways out that a person always has. Each stays on the record, and each but the last two needs a reason.
namespace gavel {

/// Resolves a challenge's id, a unique prefix of one, a GAP- label, or the name of the challenged finding.
[[nodiscard]] Result<ChallengeId> resolveChallenge(const Review &review, const QString &name);

/// Waiving the challenge over a gap explains its files.
[[nodiscard]] Result<Review> waiveChallenge(Workspace &workspace, const ChallengeId &challenge, const QString &reason);
/// The review as it would stand after that. Nothing is recorded, and no reason is needed.
[[nodiscard]] Result<Review> previewWaiver(Workspace &workspace, const ChallengeId &challenge);
/// Sets the reviewer's latest report aside, with its findings and its coverage. A new report counts again.
[[nodiscard]] Result<Review> excludeReport(Workspace &workspace, const QString &reviewer, const QString &reason);
/// `glob` may also be one file's exact path. It must match a gap.
[[nodiscard]] Result<Review> explainGaps(Workspace &workspace, const QString &glob, const QString &reason);
/// Many at once, as one act. Each must match a gap.
[[nodiscard]] Result<Review> explainGaps(Workspace &workspace, const QStringList &globs, const QString &reason);
/// Whichever of those three `subject` names. A finding's name waives all of its undecided challenges.
[[nodiscard]] Result<Review> waive(Workspace &workspace, const QString &subject, const QString &reason);

/// Starts a new loop, with the Mender's rounds unused.
[[nodiscard]] Result<Review> takeOver(Workspace &workspace, const QString &reason);
/// Clears, for this snapshot, the rules that reserve a change for a person: its paths, its size, a changed policy.
[[nodiscard]] Result<Review> signOff(Workspace &workspace, const QString &reason);
/// Ends the review. It stays readable, and reviewing it again reopens it.
[[nodiscard]] Result<Review> closeReview(Workspace &workspace, const QString &reason);

} // namespace gavel
