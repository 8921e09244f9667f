// SPDX-License-Identifier: MIT
#pragma once

#include "store/database.h"

namespace gavel {

/// The statements that take a store from one version to the next. A released migration is never edited.
using Migration = QStringList;

/// Every migration in order. Their number is the current schema version.
[[nodiscard]] QList<Migration> allMigrations();

/// Runs the migrations that the store lacks, all or none, after copying it to a file beside it. A store from a newer
/// version is refused untouched.
[[nodiscard]] Result<void> migrate(Database &database, const QList<Migration> &migrations);

} // namespace gavel
