// SPDX-License-Identifier: MIT
#pragma once

namespace gavel {

class DiffView;

/// Makes every DiffView a list of its rows to a screen reader. Calling it again does nothing.
void installDiffAccess();
/// Tells a screen reader where the cursor is, if the view has the focus and that is news.
void announceRow(DiffView *view);

} // namespace gavel
