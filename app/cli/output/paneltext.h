// SPDX-License-Identifier: MIT
#pragma once

#include "model/review.h"
#include "workflow/panels/panels.h"

#include <QJsonObject>

/// Panels, their plans and their progress, for people and for scripts.
namespace gavel::cli {

// paneltext.cpp
[[nodiscard]] QStringList planText(const PanelPlan &plan, bool withRequests);
[[nodiscard]] QString progressText(const SeatProgress &seat);
/// Its result, and a line for each seat.
[[nodiscard]] QStringList panelText(const PanelState &panel);
/// "security, structural, confidence 8"; empty if there is nothing to say.
[[nodiscard]] QString remarksText(const Claim &claim);

// paneljson.cpp
[[nodiscard]] QJsonObject planJson(const PanelPlan &plan, bool withRequests);
[[nodiscard]] QJsonObject panelJson(const PanelState &panel);
/// Null for a finding that is not a model seat's.
[[nodiscard]] QJsonValue remarksJson(const Claim &claim);

} // namespace gavel::cli
