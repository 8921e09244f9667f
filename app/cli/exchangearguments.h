// SPDX-License-Identifier: MIT
#pragma once

#include "subcommand.h"

namespace gavel::cli {

void declareExchange(CLI::App &app, Invocation &call);

} // namespace gavel::cli
