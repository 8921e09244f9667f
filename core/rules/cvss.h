// SPDX-License-Identifier: MIT
#pragma once

#include "model/result.h"

#include <optional>

namespace gavel {

/// In tenths: 9.8 is 98.
struct CvssScores {
    int base = 0;
    int temporal = 0;      ///< the base score, if the vector has no temporal metrics
    int environmental = 0; ///< the temporal score, if it has no environmental ones

    [[nodiscard]] bool contains(int tenths) const
    {
        return tenths == base || tenths == temporal || tenths == environmental;
    }
};

/// The scores of a CVSS 3.0 or 3.1 vector; one that names no version is 3.1. Of a 4.0 vector only the form is checked,
/// and the result is empty. The error says what is wrong with the form.
[[nodiscard]] Result<std::optional<CvssScores>> scoreVector(const QString &vector);

/// "9.8"
[[nodiscard]] QString scoreText(int tenths);

} // namespace gavel
