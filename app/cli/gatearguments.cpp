// SPDX-License-Identifier: MIT
#include "commands.h"
#include "subcommand.h"

namespace gavel::cli {

void declareGate(CLI::App &, Invocation &) {}

} // namespace gavel::cli
