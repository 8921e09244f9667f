// SPDX-License-Identifier: MIT
#pragma once

#include "evidence/evidencechecker.h"
#include "model/finding.h"

namespace gavel {

/// Places findings that were anchored in `from` in the snapshot `to`, in the same order. A finding whose code is still
/// there (shifted, renamed, re-indented) gets the new anchor and function; one whose code changed becomes outdated.
/// None becomes refuted, and ids and code keys stay. A fix moves with its lines, and is dropped if they changed.
[[nodiscard]] QList<Finding> carryForward(QList<Finding> findings, const SnapshotTrees &from, const SnapshotTrees &to);
/// The same in place.
void carryForward(const QList<Finding *> &findings, const SnapshotTrees &from, const SnapshotTrees &to);

} // namespace gavel
