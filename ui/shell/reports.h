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
/// Of the reports that have come since `before`: says which replace others or are incomplete, and asks what their
/// reviewers look at, or where they ran, if nothing says so.
void afterIntake(Workbench &bench, QWidget *parent, const Review &before = {});

/// Lists each reviewer's report with its state and problems.
void showReports(Workbench &bench, QWidget *parent);

} // namespace gavel
