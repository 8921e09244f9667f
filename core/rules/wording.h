// SPDX-License-Identifier: MIT
#pragma once

#include "model/review.h"

#include <QRegularExpression>

#include <functional>

namespace gavel {

/// "a, b, c and 4 more": enough to recognise what a reason is about.
[[nodiscard]] QString someOf(const QStringList &names);

/// The same, asking only for the names that it shows.
[[nodiscard]] QString someOf(qsizetype count, const std::function<QString(qsizetype)> &nameAt);

/// The same, of the findings' labels.
[[nodiscard]] QString someOf(const QList<const FindingState *> &findings);

/// Matches the pattern as whole words, in any case.
[[nodiscard]] QRegularExpression wordsLike(const QString &pattern);

} // namespace gavel
