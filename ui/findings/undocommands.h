// SPDX-License-Identifier: MIT
#pragma once

class QWidget;

namespace gavel {

class Workbench;

/// Undo and redo, on every page. While `findingsPage` is shown, both lead to the finding that they concern.
void addUndoCommands(Workbench &bench, QWidget *findingsPage);

} // namespace gavel
