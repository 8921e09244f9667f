// SPDX-License-Identifier: MIT
#pragma once

#include "workflow/workspace.h"

namespace gavel {

struct StarterPolicy {
    QString path;
    QString text;
};

/// Writes a .gavel.yml with the analysers and checks that the repository seems to use. It never overwrites one.
[[nodiscard]] Result<StarterPolicy> writeStarterPolicy(Workspace &workspace);

} // namespace gavel
