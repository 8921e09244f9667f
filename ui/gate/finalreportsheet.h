// SPDX-License-Identifier: MIT
#pragma once

class QWidget;

namespace gavel {

class Workbench;

/// Shows the open review's final report, to copy or save.
void showFinalReport(Workbench &bench, QWidget *parent);

} // namespace gavel
