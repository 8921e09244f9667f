// SPDX-License-Identifier: MIT
#pragma once

class QWidget;

namespace gavel {

class Workbench;

/// Adds the actions of the gate, the final report and the decisions registry.
void addGateCommands(Workbench &bench, QWidget *window);

} // namespace gavel
