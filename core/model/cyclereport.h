// SPDX-License-Identifier: MIT
#pragma once

#include "model/review.h"

/// A cycle of the author's loop in words, for the window, the terminal and the author alike.
namespace gavel {

/// A first cycle is `enabled`, unless it is a shadow one or a full one was asked for.
[[nodiscard]] Mode modeOf(const Review &review);

/// The five lines of the REVIEW CYCLE block. It is a record for programs too, so it is never translated.
[[nodiscard]] QStringList cycleReport(const Review &review);

/// Sentences: why the cycle is as deep as it is, and how near the loop is to its caps.
[[nodiscard]] QStringList cycleNotes(const Review &review);

} // namespace gavel
