// SPDX-License-Identifier: MIT
#pragma once

#include "subcommand.h"

namespace gavel::cli {

/// Adds --pr and --no-comments to `review`, and gives the first.
CLI::Option *addPullRequestOptions(Subcommand &review, Invocation &call);

void declareForges(CLI::App &app, Invocation &call);

} // namespace gavel::cli
