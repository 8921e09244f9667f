// SPDX-License-Identifier: MIT
#pragma once

#include "workflow/mender/draft.h"
#include "workflow/mender/editor.h"

namespace gavel {

/// Has a model mend one problem, test first, and adds its fix and Gavel's own trials of it to the draft; or notes why
/// the findings are left. A test that is not red, and a fix that is not green, each get one more try.
[[nodiscard]] Result<void> mendWithModel(PatchDraft &draft, ModelEditor &editor, const QList<FindingId> &findings,
                                         const QString &note, const Job &job);

} // namespace gavel
