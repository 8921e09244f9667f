// SPDX-License-Identifier: MIT
#include "formats/forge/shownlines.h"

#include "model/text.h"
#include "model/tr.h"

#include <QRegularExpression>

namespace gavel {

QList<ForgeLine> readShownLines(const QString &patch)
{
    static const QRegularExpression header(uR"(^@@ -(\d{1,9})(?:,\d+)? \+(\d{1,9}))"_s);
    QList<ForgeLine> lines;
    ForgeLine next;
    for (const QString &line : splitLines(patch)) {
        if (const QRegularExpressionMatch match = header.match(line); match.hasMatch()) {
            next = {next.hunk + 1, match.capturedView(1).toInt(), match.capturedView(2).toInt()};
        } else if (next.hunk > 0 && !line.startsWith(u'\\')) {
            lines.append({next.hunk, line.startsWith(u'+') ? 0 : next.oldLine++,
                          line.startsWith(u'-') ? 0 : next.newLine++, line.mid(1)});
        }
    }
    return lines;
}

} // namespace gavel
