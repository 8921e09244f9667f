// SPDX-License-Identifier: MIT
#pragma once

#include "model/postplan.h"

namespace gavel {

/// The lines of one file's hunks.
[[nodiscard]] QList<ForgeLine> readShownLines(const QString &patch);

} // namespace gavel
