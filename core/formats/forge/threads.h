// SPDX-License-Identifier: MIT
#pragma once

#include "model/forge.h"

namespace gavel {

/// One person's or bot's threads on a pull request, as the report that the ledger keeps of them. readReports() reads
/// it. A thread that `changeAuthor` resolved is not thereby set aside.
[[nodiscard]] QByteArray writeThreads(const QString &reviewer, const QList<ForgeThread> &threads,
                                      const QString &changeAuthor);

} // namespace gavel
