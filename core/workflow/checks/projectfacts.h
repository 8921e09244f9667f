// SPDX-License-Identifier: MIT
#pragma once

#include "git/repository.h"
#include "rules/checkdiscovery.h"

namespace gavel {

/// Adds to a project's files what is installed in its work tree and on this machine. It runs none of that.
[[nodiscard]] ProjectFacts factsOf(const Repository &repository, const QStringList &paths,
                                   const std::function<QByteArray(const QString &)> &read);

/// Why the check cannot run on this machine. Empty if it can.
[[nodiscard]] QString obstacleTo(const FoundCheck &found);

} // namespace gavel
