// SPDX-License-Identifier: MIT
#pragma once

#include "model/review.h"

class QWidget;

namespace gavel {

class Workbench;

/// Takes the files into the current cycle, then does afterIntake().
void takeInReports(Workbench &bench, QWidget *parent, const QStringList &paths);
/// Of the reports that have come since `before`: says which replace others or are incomplete, and asks what their
/// reviewers look at, or where they ran, if nothing says so.
void afterIntake(Workbench &bench, QWidget *parent, const Review &before = {});

} // namespace gavel
