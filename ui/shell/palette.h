// SPDX-License-Identifier: MIT
#pragma once

class QWidget;

namespace gavel {

class Workbench;

/// Searches the commands, the findings and the changed files.
void showPalette(Workbench &bench, QWidget *parent);

} // namespace gavel
