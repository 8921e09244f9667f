// SPDX-License-Identifier: MIT
#pragma once

#include <QString>

class QWidget;

namespace gavel {

class HubLink;
class Workbench;

// hubactions.cpp
/// The hub's actions, its sign in the status bar, its settings page and its section of the start page.
void addHubCommands(Workbench &bench, QWidget *window);

// hubsheets.cpp
void showHubStatus(HubLink &link, QWidget *window);
/// Lists the uncommitted files that would leave the machine, and shares the review if the user agrees.
void askToShare(HubLink &link, QWidget *window);

// hubsettings.cpp
[[nodiscard]] QWidget *hubSettingsPage(HubLink &link);

// waitinglist.cpp
[[nodiscard]] QWidget *hubWaitingList(HubLink &link);

} // namespace gavel
