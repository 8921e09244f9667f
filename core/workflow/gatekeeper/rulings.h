// SPDX-License-Identifier: MIT
#pragma once

#include "workflow/workspace.h"

namespace gavel {

/// The one finding that an id, a unique prefix of one, or a reviewer's own unique id names.
[[nodiscard]] Result<const FindingState *> resolveFinding(const Review &review, const QString &name);

/// Resolves what a user typed: a finding's or cluster's id, a unique prefix of one, or a reviewer's own unique id.
[[nodiscard]] Result<QList<FindingId>> resolveFindings(const Review &review, const QStringList &names);

/// The findings that a ruling on the cluster is about: those in play, or all of them if none is.
[[nodiscard]] QList<FindingId> rulingTargets(const Review &review, const ClusterId &cluster);

/// What still stands of those findings' clusters, besides them.
[[nodiscard]] QList<FindingId> standingDuplicatesOf(const Review &review, const QList<FindingId> &findings);

/// Whether rule() would refuse this decision for lack of a reason.
[[nodiscard]] bool needsReason(const Review &review, const QList<FindingId> &findings, const Decision &decision);

[[nodiscard]] Result<Review> rule(Workspace &workspace, const QList<FindingId> &findings, const Decision &decision);

/// The same without deriving the review that follows, which at scale costs far more than the ruling.
[[nodiscard]] Result<EntryId> recordRuling(Workspace &workspace, const QList<FindingId> &findings,
                                           const Decision &decision);

/// The review as it would stand after that ruling. Nothing is recorded, and no reason is needed.
[[nodiscard]] Result<Review> previewRuling(Workspace &workspace, const QList<FindingId> &findings,
                                           const Decision &decision);

} // namespace gavel
