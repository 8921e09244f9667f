// SPDX-License-Identifier: MIT
#pragma once

#include "workflow/intake/intake.h"

class QDropEvent;
class QWidget;

namespace gavel {

class Workbench;

[[nodiscard]] QList<ReportFile> reportFiles(const QStringList &paths);
void acceptFileDrag(QDropEvent *event);
[[nodiscard]] QStringList droppedFiles(const QDropEvent *event);

/// Takes the files into the current cycle, then does afterIntake().
void takeInReports(Workbench &bench, QWidget *parent, const QStringList &paths);
/// Says which reports are incomplete, and asks what new reviewers look at if nothing says so.
void afterIntake(Workbench &bench, QWidget *parent);

/// Lists each reviewer's report with its state and problems.
void showReports(Workbench &bench, QWidget *parent);

} // namespace gavel
