// SPDX-License-Identifier: MIT
#pragma once

#include "invocation.h"

namespace gavel::cli {

Result<ExitStatus> redoCommand(Workspace &workspace, const Invocation &call);

} // namespace gavel::cli
