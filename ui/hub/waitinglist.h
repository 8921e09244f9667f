// SPDX-License-Identifier: MIT
#pragma once

class QWidget;

namespace gavel {

class HubLink;

/// For the start page: the team's reviews that wait for the user.
[[nodiscard]] QWidget *hubWaitingList(HubLink &link);

} // namespace gavel
