// SPDX-License-Identifier: MIT
#pragma once

#include "ui/workbench/workbench.h"

namespace gavel {

/// Each first shows what would leave this machine.
void showFileExport(Workbench &bench, QWidget *window);
void showRulingsSending(Workbench &bench, QWidget *window);

} // namespace gavel
