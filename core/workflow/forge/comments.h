// SPDX-License-Identifier: MIT
#pragma once

#include "model/forge.h"
#include "workflow/intake/intake.h"

namespace gavel {

struct CommentReports {
    QList<ReportFile> reports;
    QStringList notes; ///< sentences on what was left out
};

/// One report for each bot or person who has raised something, or who has a column in `before`. Columns are named
/// "@login", so that no account can take the place of an analyser by choosing its name. Gavel's own posts are left out,
/// and so are the threads of the change's author, whose comments must not pass for a review.
[[nodiscard]] CommentReports reportsOf(const QList<ForgeThread> &threads, const QString &changeAuthor,
                                       const Review &before);

} // namespace gavel
