// SPDX-License-Identifier: MIT
#pragma once

#include "model/policy.h"
#include "model/result.h"

namespace gavel {

/// Reads .gavel.yml. An error names `fileName`, the line and what would be right there.
[[nodiscard]] Result<Policy> readPolicy(const QByteArray &bytes, const QString &fileName);

} // namespace gavel
