// SPDX-License-Identifier: MIT
#pragma once

#include <QStringList>

namespace gavel {

/// What the frame says of a review, and cannot know without going through all of its findings or files.
struct ReviewCounts {
    qsizetype inPlay = 0;
    qsizetype cases = 0;
    qsizetype refuted = 0;
    int added = 0;
    int removed = 0;
    bool hasCarried = false;
    bool hasStanding = false;
    QStringList signOffCauses;
};

} // namespace gavel
