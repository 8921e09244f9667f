// SPDX-License-Identifier: MIT
#pragma once

#include "subcommand.h"

namespace gavel::cli {

void declareFiles(CLI::App &app, Invocation &call);

} // namespace gavel::cli
