// SPDX-License-Identifier: MIT
#pragma once

#include <QString>

namespace gavel::doc {

/// The style sheet of an exported page, in the window's colours.
[[nodiscard]] QString htmlStyle();

} // namespace gavel::doc
