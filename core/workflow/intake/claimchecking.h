// SPDX-License-Identifier: MIT
#pragma once

#include "model/job.h"
#include "model/review.h"
#include "workflow/snapshotreader.h"

namespace gavel {

/// Checks the finding's claim, and gives its fix and trails the paths that the snapshot uses.
void checkFinding(Finding &finding, const Review &review, EvidenceChecker &checker);

/// The findings of one report, with what EvidenceChecker::beginReport() needs.
struct ReportedFindings {
    QList<Finding> findings;
    QSet<QString> citedPaths;
    QString folder;
};

/// The same for all findings of several reports, on all cores. It goes file by file, so that each is read once.
[[nodiscard]] Result<void> checkFindings(const QList<ReportedFindings *> &reports, const Review &review,
                                         const SnapshotReader &reader, const Job &job);

} // namespace gavel
