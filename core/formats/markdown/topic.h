// SPDX-License-Identifier: MIT
#pragma once

#include "formats/markdown/rating.h"

namespace gavel::formats {

enum class Role {
    Unknown,
    Area,      ///< a subject, such as Security, under which anything may be said
    Findings,  ///< what is listed here is wrong
    Recap,     ///< a summary or advice, which mostly repeats the findings
    Aside,     ///< praise, plans, method, history
    Cleared,   ///< what was checked and found safe
    Files,     ///< what was examined
    Checklist, ///< which categories were applied
};

/// What a heading says about its section.
struct Topic {
    Role role = Role::Unknown;
    bool generic = false; ///< it has only the words of section names, so it is no finding's title
    Rating rating;
};

[[nodiscard]] Topic topicOf(const QString &heading);

} // namespace gavel::formats
