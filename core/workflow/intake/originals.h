// SPDX-License-Identifier: MIT
#pragma once

#include "workflow/workspace.h"

namespace gavel {

/// A report as it came in, from the store: its file need not exist any more.
struct OriginalReport {
    QString origin;
    QString text;
    int line = 0; ///< where the finding starts; 0 if that is not known
};

[[nodiscard]] Result<OriginalReport> originalOfReviewer(Workspace &workspace, const QString &reviewer);
/// The report that last raised the finding.
[[nodiscard]] Result<OriginalReport> originalOfFinding(Workspace &workspace, const FindingId &finding);

} // namespace gavel
