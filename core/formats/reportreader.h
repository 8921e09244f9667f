// SPDX-License-Identifier: MIT
#pragma once

#include "model/claim.h"

#include <QByteArray>

namespace gavel {

/// Reads a report file, telling its format by content. Gives one report for each tool in it, and always at least one:
/// what cannot be read comes back as Failed, with the cause.
[[nodiscard]] QList<ParsedReport> readReports(const QByteArray &bytes);

} // namespace gavel
