// SPDX-License-Identifier: MIT
#pragma once

#include "../invocation.h"
#include "workflow/reports/exports.h"

namespace gavel::cli {

/// `show` in one of the export formats.
Result<ExitStatus> exportCommand(Workspace &workspace, const Invocation &call, ExportFormat format);

/// Its operands, if any, name the reviewers to unfold into their rules; `all` unfolds every one.
Result<ExitStatus> calibrationCommand(Workspace &workspace, const Invocation &call);

} // namespace gavel::cli
