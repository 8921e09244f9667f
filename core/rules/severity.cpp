// SPDX-License-Identifier: MIT
#include "rules/severity.h"

#include "model/tr.h"

#include <QHash>

namespace gavel {

std::optional<Severity> severityOfWord(QStringView word)
{
    using enum Severity;
    static const QHash<QString, Severity> meanings = [] {
        const std::array<std::pair<Severity, QString>, 4> words{{
            {Critical, u"critical crit blocker showstopper p0 严重"_s},
            {Major, u"major high blocking mustfix error p1 important severe serious 高"_s},
            {Minor, u"minor medium med moderate low warning warn shouldfix nonblocking p2 p3 中 低"_s},
            {Info, u"info informational information nit nitpick optional nicetohave question suggestion note none "
                   u"trivial cosmetic style hint consider p4"_s},
        }};
        QHash<QString, Severity> table;
        for (const auto &[severity, list] : words) {
            for (const QString &entry : list.split(u' '))
                table.insert(entry, severity);
        }
        return table;
    }();
    if (const auto asItIs = meanings.constFind(QString::fromRawData(word.data(), word.size()));
        asItIs != meanings.cend())
        return *asItIs;
    QString key;
    for (const QChar character : word) {
        if (character.isLetterOrNumber())
            key += character.toLower();
    }
    const auto found = meanings.constFind(key);
    return found == meanings.cend() ? std::nullopt : std::optional(*found);
}

Severity severityOfScore(double score)
{
    if (score >= 9)
        return Severity::Critical;
    if (score >= 7)
        return Severity::Major;
    return score > 0 ? Severity::Minor : Severity::Info;
}

int halfLevelOf(Severity severity, const QString &label)
{
    static const QStringList medium = u"medium med moderate 中"_s.split(u' ');
    const bool isMedium =
        medium.contains(label, Qt::CaseInsensitive) || (label.contains(u'.') && label.toDouble() >= 4);
    return 2 * static_cast<int>(severity) + (severity == Severity::Minor && isMedium ? 1 : 0);
}

bool areFarApart(int halfLevel, int otherHalfLevel)
{
    return std::abs(halfLevel - otherHalfLevel) >= 4;
}

} // namespace gavel
