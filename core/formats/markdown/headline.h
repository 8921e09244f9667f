// SPDX-License-Identifier: MIT
#pragma once

#include "formats/markdown/rating.h"

namespace gavel::formats {

/// The line that may open a finding, taken apart: "3. [BUG-7] **High:** `a.py:3` — Title. More".
struct Headline {
    QString id;
    QString number;
    bool announced = false; ///< it calls itself a finding: "Issue 3"
    Rating rating;
    bool leadsWithPlace = false;
    bool bold = false; ///< its title is in bold
    QString title;     ///< plain text; empty if it has only marks and places
    QString rest;      ///< Markdown that follows the title

    [[nodiscard]] bool isMarked() const { return !id.isEmpty() || announced || rating.severity; }
};

enum class TitleEnd { WholeLine, FirstSentence };

[[nodiscard]] Headline headlineOf(const QString &markdown, TitleEnd end);

} // namespace gavel::formats
