// SPDX-License-Identifier: MIT
#include "../output/console.h"
#include "../output/json.h"
#include "../output/printing.h"
#include "../output/sending.h"
#include "ledgercommands.h"
#include "model/tr.h"
#include "workflow/pruning.h"

namespace gavel::cli {
namespace {

QJsonObject prunableJson(const Prunable &review)
{
    return {{u"review"_s, review.name},     {u"last_act"_s, review.lastAct.toString(Qt::ISODate)},
            {u"entries"_s, review.entries}, {u"dismissals"_s, review.dismissals},
            {u"patches"_s, review.patches}, {u"unsent"_s, review.isUnsent}};
}

QStringList prunableTable(const QString &heading, const QList<Prunable> &reviews)
{
    QList<QStringList> rows;
    for (const Prunable &review : reviews)
        rows.append({review.name, describe(review)});
    return rows.isEmpty() ? QStringList() : QStringList{heading} + table(rows);
}

} // namespace

Result<ExitStatus> pruneCommand(Workspace &workspace, const Invocation &call, const PruneArguments &arguments)
{
    const int days = arguments.days.value_or(defaultDaysKept);
    const QStringList &names = arguments.names;
    if (!names.isEmpty() && arguments.days)
        return fail(Tr::tr("A review that you name is removed whatever its age."),
                    Tr::tr("Leave out the names or --older-than."));
    GAVEL_LET(const QList<Prunable> all, surveyForPruning(workspace));
    GAVEL_LET(QList<Prunable> chosen, namedAmong(all, names));
    QList<Prunable> spared;
    for (const Prunable &review : all) {
        if (names.isEmpty() && review.isUnusedFor(days))
            (review.isDueAfter(days) ? chosen : spared).append(review);
    }
    QStringList notes = prunableTable(Tr::tr("Kept until you sync, or name them:"), spared);
    if (chosen.isEmpty() && spared.isEmpty())
        notes.append(Tr::tr("No review has been unused for %n day(s).", nullptr, days));

    QJsonObject json{{u"reviews"_s, arrayOf(chosen, prunableJson)},
                     {u"kept"_s, arrayOf(spared, prunableJson)},
                     {u"removed"_s, !call.dryRun},
                     {u"refs"_s, QJsonValue()},
                     {u"freed_bytes"_s, QJsonValue()}};
    if (call.dryRun)
        return print(call, json, prunableTable(Tr::tr("These would be removed:"), chosen) + notes);
    if (!chosen.isEmpty()) {
        printNote(prunableTable(Tr::tr("To be removed for good:"), chosen).join(u'\n'));
        if (!isAgreed(call.yes, Tr::tr("Go on? [y/N]")))
            return fail(Tr::tr("Nothing was removed."));
    }
    GAVEL_LET(const Pruned pruned, prune(workspace, chosen, call.job));
    json.insert(u"refs", pruned.refs);
    json.insert(u"freed_bytes", pruned.freedBytes);
    if (pruned.reviews > 0 || pruned.refs > 0 || pruned.freedBytes > 0)
        notes.append(describe(pruned));
    return print(call, json, notes);
}

} // namespace gavel::cli
