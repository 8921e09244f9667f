// SPDX-License-Identifier: MIT
#pragma once

#include "model/review.h"

namespace gavel {

/// The words of label() as they stand within a sentence. Code cannot derive them: German keeps its nouns' capitals.
[[nodiscard]] QString midSentence(Severity severity);
[[nodiscard]] QString midSentence(Status status);
[[nodiscard]] QString midSentence(Resolution resolution);
[[nodiscard]] QString midSentence(Sighting sighting);

} // namespace gavel
