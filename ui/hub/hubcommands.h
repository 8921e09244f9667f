// SPDX-License-Identifier: MIT
#pragma once

class QWidget;

namespace gavel {

class Workbench;

/// The hub's actions, its sign in the status bar, its settings page and its section of the start page.
void addHubCommands(Workbench &bench, QWidget *window);

} // namespace gavel
