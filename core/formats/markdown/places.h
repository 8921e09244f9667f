// SPDX-License-Identifier: MIT
#pragma once

#include "model/claim.h"

namespace gavel::formats {

/// How much doubt a name deserves. `config.load` is a file in neither, but `Board:33` is a place where one is expected.
enum class Reading { Prose, Location };

struct Citation {
    Place place;
    qsizetype start = 0;
    qsizetype end = 0;
};

/// The places that inline Markdown cites, in order: `a.py:3-5`, "a.py (line 3)", "line 3 of a.py", links.
[[nodiscard]] QList<Citation> citationsIn(const QString &markdown, Reading reading);
[[nodiscard]] QList<Place> placesIn(const QString &markdown, Reading reading);
/// The citation with which the text begins, if any.
[[nodiscard]] std::optional<Citation> leadingCitation(const QString &markdown);
/// Whether the text says nothing apart from its places.
[[nodiscard]] bool isOnlyPlaces(const QString &markdown);

/// The first "line 3" or "L3-L5" in the text, with no path.
[[nodiscard]] std::optional<Place> linesMentioned(const QString &markdown);
/// The same for the value of a "Line" field or column, where a bare number will do.
[[nodiscard]] std::optional<Place> linesGiven(const QString &markdown);

} // namespace gavel::formats
