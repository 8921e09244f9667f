// SPDX-License-Identifier: MIT
#include "commands.h"
#include "console.h"
#include "json.h"
#include "model/labels.h"
#include "model/tr.h"
#include "workflow/history.h"

namespace gavel::cli {

Result<ExitStatus> historyCommand(Workspace &workspace, const Invocation &call)
{
    GAVEL_LET(const QList<HistoryItem> items, history(workspace));
    QJsonArray json;
    QList<QStringList> rows;
    for (const HistoryItem &item : items) {
        const Signature &signature = item.signature;
        json.append(QJsonObject{{u"id"_s, item.id.hex},
                                {u"cycle"_s, item.cycle},
                                {u"by"_s, signature.writer},
                                {u"at"_s, signature.when.toString(Qt::ISODate)},
                                {u"channel"_s, wireName(signature.channel)},
                                {u"summary"_s, item.summary},
                                {u"detail"_s, orNull(item.detail)},
                                {u"undone"_s, item.undone}});
        const QString words = item.detail.isEmpty() ? item.summary : u"%1 (%2)"_s.arg(item.summary, item.detail);
        rows.append({item.id.brief(), timeText(signature.when), signature.writer, label(signature.channel),
                     item.undone ? Tr::tr("[undone] %1").arg(words) : words});
    }
    return print(call, {{u"entries"_s, json}}, table(rows, 0));
}

Result<ExitStatus> verifyCommand(Workspace &workspace, const Invocation &call)
{
    GAVEL_LET(const qint64 entries, verifyLedger(workspace));
    return print(call, {{u"valid"_s, true}, {u"entries"_s, entries}},
                 {Tr::tr("The ledger is intact: %n entry(s).", nullptr, entries)});
}

} // namespace gavel::cli
