// SPDX-License-Identifier: MIT
#pragma once

#include "model/change.h"
#include "model/report.h"

namespace gavel {

/// What follows the last dot of the file's name, in lower case; the whole name if it has none.
[[nodiscard]] QString suffixOrNameOf(const QString &path);

[[nodiscard]] bool isLockFile(const QString &path);

/// Lock files, vendored code and what tools write.
[[nodiscard]] bool isGenerated(const QString &path);

/// The policy, and the prompts, lenses and personas that a repository supplies.
[[nodiscard]] bool steersReviews(const QString &path);

[[nodiscard]] bool isProse(const QString &path);
[[nodiscard]] bool isConfiguration(const QString &path);

/// Whether coverage counts it: not docs, configuration, generated, binary or lock files.
[[nodiscard]] bool isCode(const ChangedFile &file);

/// The suffixes that a reviewer is known to read or, for an analyser, has reported on. Empty if there is no telling.
[[nodiscard]] QStringList suffixesReadBy(const Report &report);

/// CI, release and security policy, and Gavel's own policy: no patch touches these without a person's say.
[[nodiscard]] bool isReservedPath(const QString &path);

/// What a whole project rests on: its manifests of dependencies, and the records of its architecture.
[[nodiscard]] bool isFoundation(const QString &path);

/// What running or editing code leaves behind, whether or not a project ignores it.
[[nodiscard]] bool isLitter(const QString &path);

} // namespace gavel
