// SPDX-License-Identifier: MIT
#pragma once

#include "workflow/history.h"

namespace gavel {

/// Takes back the latest act of a person that still counts, and says what that was. For an applied proposal it
/// restores the files and the cycle before it. A report can be undone within its cycle.
[[nodiscard]] Result<HistoryItem> undo(Workspace &workspace);

/// Brings back what the user's latest undo took back, and says what that was. It is refused once the user has done
/// something else, or another cycle has opened. A patch that was taken back is not applied again.
[[nodiscard]] Result<HistoryItem> redo(Workspace &workspace);

} // namespace gavel
