// SPDX-License-Identifier: MIT
#pragma once

#include "workflow/intake/intake.h"

#include <functional>

class QWidget;

namespace gavel {

class Session;

[[nodiscard]] QList<ReportFile> reportFiles(const QStringList &paths);

/// Calls `chosen` with the files. If there are folders among the paths, it first shows what is in them, and the user
/// chooses.
void chooseAmong(Session &session, QWidget *parent, const QStringList &paths,
                 const std::function<void(const QStringList &)> &chosen);

/// Shows the clipboard's text, asks who wrote it, takes it in as a report, and then calls `taken`.
void pasteReport(Session &session, QWidget *parent, const std::function<void()> &taken);

/// Asks which of its `folderChoices` a reviewer's paths start from, and checks its report again.
void askReportFolder(Session &session, QWidget *parent, const ReviewerState &reviewer);

} // namespace gavel
