// SPDX-License-Identifier: MIT
#pragma once

class QWidget;

namespace gavel {

class HubLink;

void showHubStatus(HubLink &link, QWidget *window);
/// Lists the uncommitted files that would leave the machine, and shares the review if the user agrees.
void askToShare(HubLink &link, QWidget *window);

} // namespace gavel
