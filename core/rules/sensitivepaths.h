// SPDX-License-Identifier: MIT
#pragma once

#include <QString>

/// What a path's name says of the stakes. Only whole words count, so neither "author" nor "accessor" does.
namespace gavel {

/// The gate escalates these, unless the policy has a list of its own.
[[nodiscard]] bool hasSensitiveName(const QString &path);

/// Those, and whatever else is worth a larger committee.
[[nodiscard]] bool hasHighStakesName(const QString &path);

/// What a security specialist should be the one to read.
[[nodiscard]] bool hasSecurityName(const QString &path);

} // namespace gavel
