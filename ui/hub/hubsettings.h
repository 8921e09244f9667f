// SPDX-License-Identifier: MIT
#pragma once

class QWidget;

namespace gavel {

class HubLink;

/// The page of the settings on which a clone joins or leaves a hub.
[[nodiscard]] QWidget *hubSettingsPage(HubLink &link);

} // namespace gavel
