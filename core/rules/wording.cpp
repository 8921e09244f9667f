// SPDX-License-Identifier: MIT
#include "rules/wording.h"

#include "model/tr.h"

namespace gavel {

QString someOf(const QStringList &names)
{
    constexpr qsizetype shown = 3;
    if (names.size() <= shown + 1)
        return names.join(u", "_s);
    return Tr::tr("%1 and %2 more").arg(names.first(shown).join(u", "_s), QString::number(names.size() - shown));
}

QString someOf(const QList<const FindingState *> &findings)
{
    QStringList labels;
    for (const FindingState *state : findings)
        labels.append(state->label);
    return someOf(labels);
}

QRegularExpression wordsLike(const QString &pattern)
{
    return QRegularExpression(uR"((?<![^\W_])(?:)"_s + pattern + uR"()(?![^\W_]))"_s,
                              QRegularExpression::CaseInsensitiveOption);
}

} // namespace gavel
