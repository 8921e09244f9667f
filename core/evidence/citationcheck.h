// SPDX-License-Identifier: MIT
#pragma once

#include "evidence/changesearch.h"
#include "evidence/earliercode.h"
#include "evidence/pathresolver.h"

namespace gavel::evidence {

/// What the checks of one snapshot share.
struct Lookups {
    SnapshotFiles &files;
    PathResolver &paths;
    ChangeSearch &change;
    EarlierCode &earlier;
};

/// Weighs all places and quotes of a claim into one state.
[[nodiscard]] Evidence checkCitation(const Claim &claim, const Lookups &lookups);

} // namespace gavel::evidence
