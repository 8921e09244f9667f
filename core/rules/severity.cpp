// SPDX-License-Identifier: MIT
#include "rules/severity.h"

#include "model/tr.h"

#include <QHash>

namespace gavel {

std::optional<Severity> severityOfWord(QStringView word)
{
    using enum Severity;
    static const QHash<QString, Severity> meanings{
        {u"critical"_s, Critical}, {u"blocker"_s, Critical}, {u"p0"_s, Critical},   {u"major"_s, Major},
        {u"high"_s, Major},        {u"blocking"_s, Major},   {u"mustfix"_s, Major}, {u"error"_s, Major},
        {u"p1"_s, Major},          {u"minor"_s, Minor},      {u"medium"_s, Minor},  {u"low"_s, Minor},
        {u"warning"_s, Minor},     {u"shouldfix"_s, Minor},  {u"p2"_s, Minor},      {u"p3"_s, Minor},
        {u"info"_s, Info},         {u"nit"_s, Info},         {u"optional"_s, Info}, {u"question"_s, Info},
        {u"suggestion"_s, Info},   {u"note"_s, Info},        {u"none"_s, Info},
    };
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

} // namespace gavel
