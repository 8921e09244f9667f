// SPDX-License-Identifier: MIT
#pragma once

class QAbstractScrollArea;

namespace gavel {

/// While the area is visible, Shift+J and Shift+K page through it, and the focus stays in the list beside it.
void addScrollKeys(QAbstractScrollArea *area);

} // namespace gavel
