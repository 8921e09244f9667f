// SPDX-License-Identifier: MIT
#pragma once

#include "../invocation.h"
#include "model/listing.h"

namespace gavel::cli {

/// `show` with a filter, an order or groups: only the findings, and how many are left out.
Result<ExitStatus> showListed(Workspace &workspace, const Invocation &call, const ListRequest &request);

/// The findings that the operands name, or else one for each listed cluster, as Markdown.
Result<ExitStatus> showAsMarkdown(Workspace &workspace, const Invocation &call, const ListRequest &request);

} // namespace gavel::cli
