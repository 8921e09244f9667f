// SPDX-License-Identifier: MIT
#include "formats/markdown/fences.h"

#include <algorithm>

namespace gavel::formats {

QString fenceFor(const QString &text, qsizetype least)
{
    qsizetype run = 0;
    for (const QChar character : text) {
        run = character == u'`' ? run + 1 : 0;
        least = std::max(least, run + 1);
    }
    return {least, u'`'};
}

} // namespace gavel::formats
