// SPDX-License-Identifier: MIT
#include "formats/export/findingexport.h"

#include "model/text.h"

namespace gavel {

using namespace Qt::StringLiterals;

QStringList githubLineHashes(const QString &text)
{
    constexpr qsizetype window = 100;
    constexpr quint64 factor = 37;
    constexpr char16_t endOfFile = 0xFFFF;
    QString units = text;
    units.replace(u"\r\n"_s, u"\n"_s).replace(u'\r', u'\n').remove(u' ').remove(u'\t').append(QChar(endOfFile));

    QStringList hashes;
    QHash<quint64, int> occurrences;
    for (qsizetype start = 0; start < units.size(); ++start) {
        if (start > 0 && units.at(start - 1) != u'\n')
            continue;
        quint64 hash = 0;
        for (qsizetype at = start; at < start + window; ++at)
            hash = hash * factor + (at < units.size() ? units.at(at).unicode() : 0);
        hashes.append(QString::number(hash, 16) + u':' + QString::number(++occurrences[hash]));
    }
    return hashes;
}

QByteArray printableJson(const QJsonDocument &document)
{
    constexpr char16_t lastPrintableAscii = u'~';
    const QString json = QString::fromUtf8(document.toJson());
    QString printable;
    printable.reserve(json.size());
    for (const QChar unit : json) {
        if (unit.unicode() > lastPrintableAscii && visibleText(unit).size() > 1)
            printable += QString::asprintf("\\u%04x", static_cast<unsigned>(unit.unicode()));
        else
            printable += unit;
    }
    return printable.toUtf8();
}

} // namespace gavel
