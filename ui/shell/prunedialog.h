// SPDX-License-Identifier: MIT
#pragma once

class QWidget;

namespace gavel {

class Workbench;

/// Adds the action that removes reviews, with the old ones ticked.
void addPruneCommand(Workbench &bench, QWidget *window);

} // namespace gavel
