// SPDX-License-Identifier: MIT
#pragma once

#include "model/registry.h"
#include "model/review.h"

namespace gavel {

/// Drafts for what may matter beyond this review, most important first: breaking changes, decisions on the
/// architecture, answers to the gate, problems that kept coming back, serious findings that a person ruled out with a
/// reason, and fixed criticals. Clean-ups and one-off bugs give none.
[[nodiscard]] QList<RegistryEntry> suggestedEntries(const Review &review);

/// An entry with only its source filled in.
[[nodiscard]] RegistryEntry blankEntry(const Review &review);

} // namespace gavel
