// SPDX-License-Identifier: MIT
#pragma once

class QWidget;

namespace gavel {

class Actions;
class Button;

/// The button from which the menu drops.
[[nodiscard]] Button *menuButton(const Actions &actions);
/// Shows the actions by topic, without those that belong to another page.
void showMenu(const Actions &actions, QWidget *window);

} // namespace gavel
