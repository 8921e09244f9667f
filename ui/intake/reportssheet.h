// SPDX-License-Identifier: MIT
#pragma once

class QWidget;

namespace gavel {

class Workbench;

/// Lists each reviewer's report with its state and problems.
void showReports(Workbench &bench, QWidget *parent);

} // namespace gavel
