// SPDX-License-Identifier: MIT
#pragma once

#include "model/job.h"
#include "server.h"

#include <QStringList>

namespace gavel::cli::mcp {

/// What the user who registered the server has decided. No tool's argument changes it.
struct Setup {
    QString repository;
    QString review; ///< empty to follow the branch
    QStringList granted;
    Job job;
};

/// The tools of resources/mcp/tools.json. Each call opens the repository anew, as a command does.
[[nodiscard]] Offer offerFor(const Setup &setup);

} // namespace gavel::cli::mcp
