// SPDX-License-Identifier: MIT
#pragma once

#include "model/claim.h"

namespace gavel::formats {

/// What a line or a row of a checklist says: "Concurrency: not applicable, one thread", or "Applied: design, tests".
[[nodiscard]] QList<ChecklistItem> checklistItemsOf(const QString &markdown);

/// Whether a table with this first heading has a row for each category.
[[nodiscard]] bool listsCategories(const QString &firstHeading);

/// The kind of problem that a title opens with: "Boundary — A refund can exceed", "[Style] Long lines".
[[nodiscard]] QString categoryInTitle(const QString &title);

/// The kind of problem that a heading gives the findings under it, where that bears on a challenge.
[[nodiscard]] QString categoryInHeading(const QString &heading);

} // namespace gavel::formats
