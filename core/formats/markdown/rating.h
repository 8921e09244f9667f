// SPDX-License-Identifier: MIT
#pragma once

#include "model/claim.h"

namespace gavel::formats {

/// A severity in a reviewer's words.
struct Rating {
    QString label;
    std::optional<Severity> severity;

    [[nodiscard]] Rating orElse(const Rating &other) const
    {
        return severity || (!other.severity && !label.isEmpty()) ? *this : other;
    }
};

/// What the text opens with: "🟠 High - loses data" is High. An unknown word is kept as the label.
[[nodiscard]] Rating leadingRating(const QString &markdown);
/// A rating only if the text is that and no more: "High", "Medium severity", "Critical/Security", "Nits".
[[nodiscard]] Rating wholeRating(const QString &markdown);
/// The first rating word among the others.
[[nodiscard]] Rating ratingAmong(const QString &markdown);
/// What a coloured mark means, for a finding that has no word.
[[nodiscard]] Rating colourRating(const QString &markdown);
/// From a CVSS score such as "8.1 (CVSS:3.1/AV:N)".
[[nodiscard]] Rating scoreRating(const QString &markdown);

} // namespace gavel::formats
