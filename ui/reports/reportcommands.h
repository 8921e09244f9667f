// SPDX-License-Identifier: MIT
#pragma once

class QWidget;

namespace gavel {

class Workbench;

/// Adds the actions `review.export` and `review.calibration`.
void addReportCommands(Workbench &bench, QWidget *window);

} // namespace gavel
