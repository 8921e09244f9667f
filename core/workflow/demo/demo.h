// SPDX-License-Identifier: MIT
#pragma once

#include "model/job.h"
#include "model/result.h"
#include "model/ruling.h"

namespace gavel {

/// Makes a small git repository under `parent` (by default in the user's data directory), and passes the sample reports
/// and responses through the engine. Gives the repository's path, ready for Workspace::open(). Each call makes a new
/// one.
[[nodiscard]] Result<QString> createDemo(const QString &parent, Channel channel, const Job &job = {});

} // namespace gavel
