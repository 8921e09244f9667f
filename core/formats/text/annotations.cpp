// SPDX-License-Identifier: MIT
#include "formats/text/annotations.h"

#include "formats/claims.h"

#include <QHash>

namespace gavel::formats {
namespace {

QString unescaped(QString text)
{
    return text.remove(u"%0D"_s).replace(u"%0A"_s, u"\n"_s).replace(u"%25"_s, u"%"_s);
}

QHash<QString, QString> propertiesOf(const QString &list)
{
    QHash<QString, QString> properties;
    for (const QString &pair : list.split(u',')) {
        QString value = pair.section(u'=', 1).replace(u"%3A"_s, u":"_s).replace(u"%2C"_s, u","_s);
        properties.insert(pair.section(u'=', 0, 0).trimmed(), unescaped(std::move(value)));
    }
    return properties;
}

} // namespace

std::optional<Claim> readAnnotation(const QString &line, int reportLine)
{
    static const QRegularExpression command(uR"(^\s*+::(error|warning|notice)(?: (.*?))?::(.*))"_s);
    static const QRegularExpression rule(uR"(^(?|(\S*[\d/_.-]\S*)|\S+ \((\S+)\))$)"_s);
    static const QRegularExpression repeatedPlace(uR"(^[^:\n]+\.\w+:\d+(?::\d+)?: )"_s);
    const QRegularExpressionMatch match = command.match(line);
    if (!match.hasMatch())
        return std::nullopt;
    const QHash<QString, QString> properties = propertiesOf(match.captured(2));
    const QString title = properties.value(u"title"_s);
    Claim claim{.ruleId = rule.match(title).captured(1), .reportLine = reportLine};
    QString message = unescaped(match.captured(3));
    if (const QString path = properties.value(u"file"_s); !path.isEmpty()) {
        claim.places.append(
            makePlace(path, properties.value(u"line"_s).toInt(), properties.value(u"endLine"_s).toInt()));
        message.remove(repeatedPlace);
    }
    if (message.startsWith(claim.ruleId + u' '))
        message.remove(0, claim.ruleId.size());
    const bool titled = claim.ruleId.isEmpty() && title.contains(u' '); // one word is mostly the tool's name
    setMessage(claim, titled || message.trimmed().isEmpty() ? title + u'\n' + message : message);
    setSeverity(claim, match.captured(1));
    claim.severity = claim.severity.value_or(Severity::Info);
    return claim;
}

} // namespace gavel::formats
