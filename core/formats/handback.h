// SPDX-License-Identifier: MIT
#pragma once

#include "model/result.h"
#include "model/review.h"

/// What goes back to a change's author, and the user's setting for sending it.
namespace gavel {

/// Markdown: the cycle's report, the checks that failed, and each of these findings in its reviewer's own words.
[[nodiscard]] QString writeHandBack(const Review &review, const QList<FindingId> &findings);

/// The command in hand-back.yml. Empty if it names none. An error names `fileName` and the line.
[[nodiscard]] Result<QStringList> readHandBackCommand(const QByteArray &bytes, const QString &fileName);
[[nodiscard]] QByteArray writeHandBackCommand(const QStringList &argv);

} // namespace gavel
