// SPDX-License-Identifier: MIT
#pragma once

#include "../invocation.h"
#include "workflow/panels/panels.h"

namespace gavel::cli {

/// The request for a panel, with the providers and caps of the command line.
[[nodiscard]] PanelRequest requestFor(const PanelOptions &options, const Invocation &call);

/// Prints the plans on standard error, asks if there is a terminal, and runs the panels under one budget.
/// A run that is declined, cancelled or capped is an error; what it had got is kept.
[[nodiscard]] Result<Review> runPanels(Workspace &workspace, const QList<PanelRequest> &requests,
                                       const Invocation &call);

} // namespace gavel::cli
