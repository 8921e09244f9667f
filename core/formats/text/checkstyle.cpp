// SPDX-License-Identifier: MIT
#include "formats/text/checkstyle.h"

#include "formats/claims.h"

#include <QXmlStreamReader>

namespace gavel::formats {
namespace {

void readError(const QXmlStreamReader &xml, const QString &path, ParsedReport &report)
{
    const QXmlStreamAttributes attributes = xml.attributes();
    Claim claim{.ruleId = attributes.value(u"source"_s).toString()};
    setMessage(claim, attributes.value(u"message"_s).toString());
    const QString label = attributes.value(u"severity"_s).toString();
    setSeverity(claim, label);
    if (label == u"ignore")
        claim.severity = Severity::Info;
    if (!path.isEmpty())
        claim.places.append(makePlace(path, attributes.value(u"line"_s).toInt()));
    addResult(report, std::move(claim), report.claims.size() + 1);
}

void readFile(QXmlStreamReader &xml, ParsedReport &report)
{
    const QString path = xml.attributes().value(u"name"_s).toString();
    if (!path.isEmpty())
        report.listedPaths.append(path);
    while (xml.readNextStartElement()) {
        if (xml.name() == u"error")
            readError(xml, path, report);
        else if (xml.name() == u"exception")
            addProblem(report, Tr::tr("The tool crashed while it checked %1.").arg(path));
        xml.skipCurrentElement();
    }
}

} // namespace

std::optional<ParsedReport> readCheckstyle(const QString &text)
{
    static const QRegularExpression root(uR"((?m)(?:^|\?>|-->|\]>|<!DOCTYPE[^<>\[]*+>)[ \t]*+(<checkstyle[\s/>]))"_s);
    const qsizetype start = root.match(text).capturedStart(1);
    if (start < 0)
        return std::nullopt;
    // Starting at the root element leaves out log lines, and with them any entities that a document type declares.
    QXmlStreamReader xml(text.sliced(start));
    ParsedReport report;
    xml.readNextStartElement();
    while (xml.readNextStartElement()) {
        if (xml.name() == u"file")
            readFile(xml, report);
        else
            xml.skipCurrentElement();
    }
    if (xml.hasError()) {
        const qint64 line = QStringView(text).first(start).count(u'\n') + xml.lineNumber();
        addProblem(report,
                   Tr::tr("The XML cannot be read from line %1 on: %2").arg(QString::number(line), xml.errorString()));
    }
    markIfAnalyser(report);
    return report;
}

} // namespace gavel::formats
