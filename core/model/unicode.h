// SPDX-License-Identifier: MIT
#pragma once

#include <QString>

namespace gavel {

/// Replaces each half of a surrogate pair that stands alone, as JSON allows. A regular expression matches nothing at
/// all in a text that has one, so whatever is made safe by one must pass through here first.
[[nodiscard]] inline QString wellFormed(const QString &text)
{
    return text.isValidUtf16() ? text : QString::fromUtf8(text.toUtf8());
}

} // namespace gavel
