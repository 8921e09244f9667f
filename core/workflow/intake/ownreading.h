// SPDX-License-Identifier: MIT
#pragma once

#include "model/job.h"
#include "workflow/workspace.h"

namespace gavel {

/// Records that the user has read every changed file of the current snapshot, as a report in their name with no
/// findings. It counts as a review and as coverage, and ends none of the findings that stand.
[[nodiscard]] Result<Review> recordOwnReading(Workspace &workspace, const QString &note, const Job &job = {});

} // namespace gavel
