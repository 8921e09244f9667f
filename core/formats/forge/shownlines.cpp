// SPDX-License-Identifier: MIT
#include "formats/forge/shownlines.h"

#include "model/hunkheader.h"
#include "model/text.h"

namespace gavel {

QList<ForgeLine> readShownLines(const QString &patch)
{
    QList<ForgeLine> lines;
    ForgeLine next;
    for (const QString &line : splitLines(patch)) {
        if (const std::optional<HunkHeader> header = readHunkHeader(line)) {
            next = {next.hunk + 1, header->oldStart, header->newStart};
        } else if (next.hunk > 0 && !line.startsWith(u'\\')) {
            lines.append({next.hunk, line.startsWith(u'+') ? 0 : next.oldLine++,
                          line.startsWith(u'-') ? 0 : next.newLine++, line.mid(1)});
        }
    }
    return lines;
}

} // namespace gavel
