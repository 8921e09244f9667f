// SPDX-License-Identifier: MIT
#pragma once

class QWidget;

namespace gavel {

class Workbench;

/// Adds the actions that open, refresh, show and publish to a pull request, and the settings page "forges".
void addForgeCommands(Workbench &bench, QWidget *window);

} // namespace gavel
