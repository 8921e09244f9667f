// SPDX-License-Identifier: MIT
#pragma once

#include "rules/record.h"

namespace gavel {

/// Whether it is a decision, response or import, which can be taken back.
[[nodiscard]] bool isPersonsAct(const Entry &entry);

/// The latest act of a person that still counts, and after it whatever goes with it: for a report, the
/// cross-validations since; for an applied proposal, its approval and all that has followed. Empty if there is nothing
/// to undo.
[[nodiscard]] QList<const Entry *> entriesToUndo(const Record &record);

} // namespace gavel
