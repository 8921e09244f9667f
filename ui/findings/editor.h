// SPDX-License-Identifier: MIT
#pragma once

#include "model/finding.h"

class QWidget;

namespace gavel {

class Workbench;

/// Opens that place of the reviewed code in the user's editor, wherever it now is in the work tree.
void editPlace(Workbench &bench, const Anchor &place);

/// The page of the settings on which the editor is chosen.
[[nodiscard]] QWidget *editorSettings();

} // namespace gavel
