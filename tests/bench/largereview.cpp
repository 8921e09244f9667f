// SPDX-License-Identifier: MIT
#include "largereview.h"

#include "workflow/intake/intake.h"

#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>

namespace gavel::bench {
namespace {

using namespace Qt::StringLiterals;

constexpr int linesPerFile = 120;
constexpr int linesPerFunction = 20;
constexpr int changedPerFunction = 3;
constexpr int firstChanged = 8;
constexpr int reportCount = 4;

QString pathOf(int file)
{
    return u"src/area%1/module%2.py"_s.arg(file / 50).arg(file);
}

/// `line` counts from 0.
QString codeAt(int file, int line, bool changed)
{
    const int offset = line % linesPerFunction;
    if (offset == 0)
        return u"def step_%1_%2(order, rates):"_s.arg(file).arg(line);
    const bool differs = changed && offset >= firstChanged && offset < firstChanged + changedPerFunction;
    return u"    total_%1 = order.amount_%2 * rates[\"%3\"] + %1"_s.arg(line).arg(file).arg(differs ? u"gross"
                                                                                                    : u"net");
}

test::ScratchRepository::Files filesOf(Size size, bool changed)
{
    test::ScratchRepository::Files files;
    for (int file = 0; file < size.files; ++file) {
        QByteArray &text = files[pathOf(file)];
        for (int line = 0; line < linesPerFile; ++line)
            text += codeAt(file, line, changed).toUtf8() + '\n';
    }
    return files;
}

struct Remark {
    QString path;
    int line = 0;
    QString code;
    QString rule;
    QString message;
    int level = 0;
};

Remark remarkOf(int report, int number, Size size)
{
    static const QStringList faults{u"may overflow before it is rounded"_s, u"is assigned and never read"_s,
                                    u"mixes currencies without a conversion"_s, u"comes from an unchecked lookup"_s,
                                    u"shadows a name of the enclosing scope"_s};
    const int author = number % 5 == 0 ? report / 2 * 2 : report;
    const int file = number % size.files;
    const int place = (number / size.files + 5 * author) % (linesPerFile / linesPerFunction * changedPerFunction);
    const int line = place / changedPerFunction * linesPerFunction + firstChanged + place % changedPerFunction;
    return {.path = pathOf(file),
            .line = line + 1,
            .code = codeAt(file, line, true),
            .rule = u"R%1%2"_s.arg(author).arg(number % 40),
            .message = u"total_%1 of module %2 %3."_s.arg(line).arg(file).arg(faults[author]),
            .level = (number / 7 + author) % 3};
}

QByteArray analyserReport(int report, Size size)
{
    QJsonArray results;
    for (int number = 0; number < size.findings / reportCount; ++number) {
        const Remark remark = remarkOf(report, number, size);
        const QJsonObject region{{u"startLine"_s, remark.line}, {u"snippet"_s, QJsonObject{{u"text"_s, remark.code}}}};
        const QJsonObject place{{u"artifactLocation"_s, QJsonObject{{u"uri"_s, remark.path}}}, {u"region"_s, region}};
        results.append(QJsonObject{{u"ruleId"_s, remark.rule},
                                   {u"level"_s, QStringList{u"error"_s, u"warning"_s, u"note"_s}.at(remark.level)},
                                   {u"message"_s, QJsonObject{{u"text"_s, remark.message}}},
                                   {u"locations"_s, QJsonArray{QJsonObject{{u"physicalLocation"_s, place}}}}});
    }
    const QJsonObject tool{{u"driver"_s, QJsonObject{{u"name"_s, u"lint%1"_s.arg(report)}}}};
    const QJsonObject run{{u"tool"_s, tool}, {u"results"_s, results}};
    return QJsonDocument({{u"version"_s, u"2.1.0"_s}, {u"runs"_s, QJsonArray{run}}}).toJson(QJsonDocument::Compact);
}

QByteArray modelReport(int report, Size size)
{
    QJsonArray findings;
    for (int number = 0; number < size.findings / reportCount; ++number) {
        const Remark remark = remarkOf(report, number, size);
        findings.append(QJsonObject{
            {u"id"_s, u"BUG-%1"_s.arg(number)},
            {u"title"_s, remark.message},
            {u"body"_s, u"Callers pass `order` straight from the request, so the wrong total reaches the invoice."_s},
            {u"severity"_s, QStringList{u"major"_s, u"minor"_s, u"info"_s}.at(remark.level)},
            {u"path"_s, remark.path},
            {u"line"_s, remark.line},
            {u"quote"_s, number % 50 == 1 ? u"ledger.commit(force=True, retry=%1)"_s.arg(number) : remark.code}});
    }
    return QJsonDocument({{u"schema"_s, u"gavel.report/1"_s}, {u"reviewer"_s, u"model"_s}, {u"findings"_s, findings}})
        .toJson(QJsonDocument::Compact);
}

} // namespace

Result<void> storeLargeReview(const test::ScratchRepository &repository, Size size)
{
    repository.branchOff(filesOf(size, false), filesOf(size, true));
    ReviewRequest request{.change = parseRange(u"main..topic"_s)};
    for (int report = 0; report < reportCount; ++report) {
        request.reports.append({.path = u"report%1.json"_s.arg(report),
                                .content = report == 0 ? modelReport(report, size) : analyserReport(report, size)});
    }
    GAVEL_LET(const auto workspace, Workspace::open(repository.root(), Channel::Script));
    GAVEL_TRY(runReview(*workspace, request));
    return {};
}

QString saveLateReport(const test::ScratchRepository &repository, Size size)
{
    return repository.saveOutside(u"late.sarif"_s, analyserReport(reportCount, size));
}

} // namespace gavel::bench
