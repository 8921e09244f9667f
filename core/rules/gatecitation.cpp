// SPDX-License-Identifier: MIT
#include "rules/gatecitation.h"

#include "model/text.h"
#include "model/tr.h"

#include <QRegularExpression>

namespace gavel {

bool citationHolds(const QString &quote, const QString &text)
{
    constexpr qsizetype shortestQuote = 6;
    static const QRegularExpression margin(uR"(^\s*(\|\s?)?[-+]?)"_s);
    const auto bareLines = [](const QString &source) {
        QStringList lines;
        for (QString line : splitLines(source))
            lines.append(line.remove(margin).simplified());
        lines.removeAll(QString());
        return lines;
    };

    const QString whole = bareLines(text).join(u' ');
    qsizetype from = 0;
    qsizetype quoted = 0;
    for (const QString &line : bareLines(quote)) {
        if (line == u"..." || line == u"…")
            continue;
        const qsizetype at = whole.indexOf(line, from);
        if (at < 0)
            return false;
        from = at + line.size();
        quoted += line.size();
    }
    return quoted >= shortestQuote;
}

} // namespace gavel
