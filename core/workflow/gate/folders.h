// SPDX-License-Identifier: MIT
#pragma once

#include <QString>

namespace gavel {

/// Whether the folder is in a repository, or in a plain folder for which Gavel already keeps a ledger.
[[nodiscard]] bool hasLedger(const QString &folder);

} // namespace gavel
