// SPDX-License-Identifier: MIT
#pragma once

class QAction;
class QString;
class QWidget;

namespace gavel {

class Workbench;

/// All of the action's keys as they are printed.
[[nodiscard]] QString keysText(const QAction *action);

/// Every command that has a key, as the keys are mapped now.
void showShortcuts(Workbench &bench, QWidget *parent);

} // namespace gavel
