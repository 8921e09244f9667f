// SPDX-License-Identifier: MIT
#pragma once

#include "workflow/intake/intake.h"

namespace gavel {

struct SurveyedFile {
    ReportFile file;
    bool taken = true;
    QString summary; ///< who reports how many findings, or why it cannot be read
};

/// What taking in these files and folders would bring. A file that is named is always taken. From a folder and those
/// below it, what is no report is skipped, unless its name says that it should be one: that is taken, and fails.
/// Fails for a folder with nothing to take.
[[nodiscard]] Result<QList<SurveyedFile>> surveyReports(const QList<ReportFile> &files, const Job &job = {});

} // namespace gavel
