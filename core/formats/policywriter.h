// SPDX-License-Identifier: MIT
#pragma once

#include "model/policy.h"
#include "model/result.h"

/// Edits to the text of .gavel.yml.
namespace gavel {

/// One item of `suppressions`, on one line.
[[nodiscard]] QString suppressionEntry(const Suppression &suppression);

/// The policy with one more suppression, and with its comments, layout, encoding and line ends as they were. The result
/// is read back, so it fails rather than say anything else. Errors name `fileName`.
[[nodiscard]] Result<QByteArray> withSuppression(const QByteArray &policy, const Suppression &suppression,
                                                 const QString &fileName);

} // namespace gavel
