// SPDX-License-Identifier: MIT
#include "rules/glob.h"

#include "model/tr.h"

#include <algorithm>

namespace gavel {
namespace {

QString translate(QStringView pattern)
{
    QString expression;
    while (!pattern.isEmpty()) {
        qsizetype used = 1;
        const qsizetype closingBrace = pattern.startsWith(u'{') ? pattern.indexOf(u'}') : -1;
        if (pattern.startsWith(u"**/")) {
            expression += u"(?:.*/)?"_s;
            used = 3;
        } else if (pattern.startsWith(u"**")) {
            expression += u".*"_s;
            used = 2;
        } else if (pattern.startsWith(u'*')) {
            expression += u"[^/]*"_s;
        } else if (pattern.startsWith(u'?')) {
            expression += u"[^/]"_s;
        } else if (closingBrace > 0) {
            QStringList choices;
            for (const QStringView choice : pattern.sliced(1, closingBrace - 1).split(u','))
                choices.append(translate(choice));
            expression += u"(?:"_s + choices.join(u'|') + u')';
            used = closingBrace + 1;
        } else {
            used = pattern.front().isHighSurrogate() && pattern.size() > 1 ? 2 : 1;
            expression += QRegularExpression::escape(pattern.first(used));
        }
        pattern = pattern.sliced(used);
    }
    return expression;
}

} // namespace

Globs::Globs(const QStringList &patterns)
{
    for (const QString &given : patterns) {
        QString pattern = given.startsWith(u"./") ? given.mid(2) : given.mid(given.startsWith(u'/') ? 1 : 0);
        if (pattern.endsWith(u'/'))
            pattern += u"**"_s;
        const auto wildcard = std::ranges::find_first_of(std::as_const(pattern), QStringView(u"*?{"));
        m_globs.append({given, pattern.first(wildcard - pattern.cbegin()),
                        QRegularExpression(QRegularExpression::anchoredPattern(translate(pattern)),
                                           QRegularExpression::DotMatchesEverythingOption)});
    }
}

bool Globs::match(const QString &path) const
{
    return std::ranges::any_of(m_globs, [&](const Glob &glob) {
        return path == glob.given || (path.startsWith(glob.start) && glob.expression.match(path).hasMatch());
    });
}

} // namespace gavel
