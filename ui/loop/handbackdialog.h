// SPDX-License-Identifier: MIT
#pragma once

class QWidget;

namespace gavel {

class Workbench;

/// Shows what would go back to the author, and sends it by the clipboard, a file or the user's command.
void offerHandBack(Workbench &bench, QWidget *owner);

} // namespace gavel
