// SPDX-License-Identifier: MIT
#pragma once

#include "workflow/workspace.h"

/// What a person can add to the reports, or put right in them. Each can be undone.
namespace gavel {

/// Reads "path", "path:12" or "path:12-15".
[[nodiscard]] Anchor parseAnchor(const QString &text);

struct OwnFinding {
    Anchor place;
    QString title;
    QString body;
    Severity severity = Severity::Major;
};

/// Adds a finding under the user's name. It is always in scope, and only a ruling ends it.
[[nodiscard]] Result<Review> addFinding(Workspace &workspace, const OwnFinding &finding);

/// Moves a finding to a place that exists, which closes its existence challenge.
[[nodiscard]] Result<Review> placeFinding(Workspace &workspace, const FindingId &finding, const Anchor &place);

/// Takes each finding out of its cluster, in later cycles too.
[[nodiscard]] Result<Review> splitFindings(Workspace &workspace, const QList<FindingId> &findings);
/// Makes the findings' clusters one, in later cycles too.
[[nodiscard]] Result<Review> joinFindings(Workspace &workspace, const QList<FindingId> &findings);

} // namespace gavel
