// SPDX-License-Identifier: MIT
#pragma once

#include "commandtree.h"

namespace gavel::cli {

/// gavel(1) in roff: resources/manual/gavel.1 with every command filled in.
[[nodiscard]] QByteArray manualPage(const CommandTree &program);

} // namespace gavel::cli
