// SPDX-License-Identifier: MIT
#pragma once

#include "workflow/panels/panels.h"

class QBoxLayout;
class QWidget;

namespace gavel {

/// What a run would send, where, and at what cost. The requests' text opens over `owner`.
[[nodiscard]] QBoxLayout *planView(const PanelPlan &plan, QWidget *owner);

} // namespace gavel
