// SPDX-License-Identifier: MIT
#pragma once

#include "model/change.h"
#include "model/job.h"
#include "model/sourcetree.h"

namespace gavel {

/// Fills in the functions of each changed file from Universal Ctags, or without it from git's hunk headings.
void outlineFunctions(Change &change, const SourceTree &head, const Job &job = {});

} // namespace gavel
