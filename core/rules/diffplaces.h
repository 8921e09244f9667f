// SPDX-License-Identifier: MIT
#pragma once

#include "model/postplan.h"

namespace gavel {

/// Gives the finding a place if the forge's diff shows any of its lines, and then its fix as a suggestion if that
/// changes only lines of the same hunk.
void placeInDiff(PlannedFinding &planned, const ShownDiff &diff);

} // namespace gavel
