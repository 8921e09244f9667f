// SPDX-License-Identifier: MIT
#pragma once

#include "model/review.h"

class QBoxLayout;

namespace gavel {

class Sheet;
class Workbench;

/// A panel's result and its seats. A link that leads to a page closes `sheet`.
[[nodiscard]] QBoxLayout *resultView(Workbench &bench, Sheet *sheet, const PanelState &panel);

} // namespace gavel
