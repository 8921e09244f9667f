// SPDX-License-Identifier: MIT
#pragma once

class QMenu;
class QWidget;

namespace gavel {

class Actions;

/// Every action, with those of the review sorted by topic.
[[nodiscard]] QMenu *mainMenu(const Actions &actions, QWidget *parent);

} // namespace gavel
