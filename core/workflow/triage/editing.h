// SPDX-License-Identifier: MIT
#pragma once

#include "workflow/triage/editors.h"
#include "workflow/workspace.h"

namespace gavel {

/// These use no Workspace, so any thread may call them.

struct WorkTreePlace {
    EditorTarget target;
    bool lineIsGone = false; ///< it was changed or removed, and the target is what stands there now
};

/// Where a place in the reviewed code is in the work tree, which may have moved on.
[[nodiscard]] Result<WorkTreePlace> findInWorkTree(const RepositoryLocation &location, const Review &review,
                                                   const Anchor &place);

/// Starts the editor, which outlives Gavel.
[[nodiscard]] Result<void> openInEditor(const EditorSetting &setting, const EditorTarget &target);

} // namespace gavel
