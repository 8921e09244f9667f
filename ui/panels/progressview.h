// SPDX-License-Identifier: MIT
#pragma once

#include "ui/panels/panelrunner.h"

class QBoxLayout;

namespace gavel {

/// A run under way: the total against its cap, and each seat's state, tokens and cost.
[[nodiscard]] QBoxLayout *progressView(const PanelRunner::Run &run);

} // namespace gavel
