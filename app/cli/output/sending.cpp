// SPDX-License-Identifier: MIT
#include "sending.h"

#include "console.h"
#include "json.h"
#include "model/tr.h"

#include <cstdio>

namespace gavel::cli {
namespace {

QStringList summaryOf(const Disclosure &disclosure)
{
    if (disclosure.calls.isEmpty())
        return QStringList{Tr::tr("There is nothing to send.")} + disclosure.notes;
    QList<QStringList> rows;
    for (const DisclosedCall &call : disclosure.calls)
        rows.append({call.title, call.model, Tr::tr("to %1").arg(call.destination)});
    QStringList lines{Tr::tr("%n call(s), %1:", nullptr, rows.size()).arg(label(disclosure.estimate))};
    lines << table(rows);
    if (!disclosure.untracked.isEmpty())
        lines << Tr::tr("Not tracked by git, and open to the model: %1").arg(disclosure.untracked.join(u", "_s));
    return lines + disclosure.notes;
}

void printRequests(const Disclosure &disclosure, Format format)
{
    if (format == Format::Json) {
        const auto callJson = [](const DisclosedCall &call) {
            return QJsonObject{{u"title"_s, call.title},
                               {u"model"_s, call.model},
                               {u"destination"_s, call.destination},
                               {u"text"_s, call.text}};
        };
        return printJson({{u"calls"_s, arrayOf(disclosure.calls, callJson)},
                          {u"tokens"_s, disclosure.estimate.tokens()},
                          {u"untracked"_s, strings(disclosure.untracked)},
                          {u"notes"_s, strings(disclosure.notes)}});
    }
    QStringList lines = summaryOf(disclosure);
    for (const DisclosedCall &call : disclosure.calls)
        lines << QString() << u"=== %1 ==="_s.arg(call.title) << indented(call.text, 0);
    printLines(lines);
}

} // namespace

bool isAgreed(bool yes, const QString &question)
{
    if (yes || !canAsk())
        return true;
    printNote(question);
    std::array<char, 16> line{};
    const QString answer = QString::fromLocal8Bit(std::fgets(line.data(), line.size(), stdin)).toLower();
    return answer.startsWith(u'y') || answer.startsWith(Tr::tr("y", "the first letter of yes"));
}

Result<bool> agreeToSend(const Disclosure &disclosure, const Invocation &call)
{
    if (call.dryRun) {
        printRequests(disclosure, call.format);
        return false;
    }
    if (disclosure.calls.isEmpty())
        return true;
    printNote(summaryOf(disclosure).join(u'\n'));
    if (!isAgreed(call.yes))
        return fail(Tr::tr("Nothing was sent."));
    return true;
}

} // namespace gavel::cli
