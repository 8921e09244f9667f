// SPDX-License-Identifier: MIT
#include "rules/wording.h"

#include "model/tr.h"

namespace gavel {

QString someOf(qsizetype count, const std::function<QString(qsizetype)> &nameAt)
{
    constexpr qsizetype usual = 3;
    const qsizetype shown = count <= usual + 1 ? count : usual;
    QStringList names;
    for (qsizetype index = 0; index < shown; ++index)
        names.append(nameAt(index));
    const QString listed = names.join(u", "_s);
    return shown == count ? listed : Tr::tr("%1 and %2 more").arg(listed, QString::number(count - shown));
}

QString someOf(const QStringList &names)
{
    return someOf(names.size(), [&](qsizetype index) { return names.at(index); });
}

QString someOf(const QList<const FindingState *> &findings)
{
    return someOf(findings.size(), [&](qsizetype index) { return findings.at(index)->label; });
}

QRegularExpression wordsLike(const QString &pattern)
{
    return QRegularExpression(uR"((?<![^\W_])(?:)"_s + pattern + uR"()(?![^\W_]))"_s,
                              QRegularExpression::CaseInsensitiveOption);
}

} // namespace gavel
