// SPDX-License-Identifier: MIT
#pragma once

#include "ui/workbench/workbench.h"

namespace gavel {

/// Export and Import of .gavel files, and signed rulings for CI. `recentFolders` gives the repositories among which a
/// file's own is looked for.
void addExchangeCommands(Workbench &bench, QWidget *window, const std::function<QStringList()> &recentFolders);

} // namespace gavel
