// SPDX-License-Identifier: MIT
#include "../commands.h"
#include "../output/console.h"
#include "../output/printing.h"
#include "model/labels.h"
#include "model/tr.h"
#include "workflow/overview.h"

#include <QJsonArray>
#include <QJsonObject>

using namespace Qt::StringLiterals;

namespace gavel::cli {
namespace {

QJsonObject overviewJson(const ReviewOverview &overview)
{
    const ReviewSummary &review = overview.summary;
    QJsonArray waiting;
    for (const NextStep &step : overview.waiting)
        waiting.append(QJsonObject{{u"step"_s, wireName(step.step)}, {u"count"_s, step.count}});
    return {{u"review"_s, review.name},
            {u"cycle"_s, review.cycle},
            {u"readiness"_s, wireName(review.readiness)},
            {u"verdict"_s, wireName(review.verdict)},
            {u"closed"_s, review.closed},
            {u"last_act"_s, review.lastAct.toString(Qt::ISODate)},
            {u"next"_s, wireName(overview.next.step)},
            {u"waiting"_s, waiting}};
}

} // namespace

Result<ExitStatus> listCommand(Workspace &workspace, const Invocation &call)
{
    GAVEL_LET(const QList<ReviewOverview> reviews, overviews(workspace, call.job));
    QJsonArray json;
    QList<QStringList> rows;
    QList<QStringList> waiting;
    for (const ReviewOverview &overview : reviews) {
        const ReviewSummary &review = overview.summary;
        json.append(overviewJson(overview));
        rows.append({(review.name == workspace.selectedName() ? u"* "_s : u"  "_s) + review.name,
                     Tr::tr("cycle %1").arg(review.cycle), label(review.readiness), label(review.verdict),
                     timeText(review.lastAct), review.closed ? Tr::tr("closed") : QString()});
        for (qsizetype index = 0; index < overview.waiting.size(); ++index)
            waiting.append({index == 0 ? review.name : QString(), label(overview.waiting[index])});
    }
    QStringList lines =
        rows.isEmpty() ? QStringList{Tr::tr("No reviews yet. Start one with gavel review.")} : table(rows, 0);
    if (!waiting.isEmpty())
        lines << QString() << Tr::tr("Waiting for you") << table(waiting);
    return print(call, {{u"reviews"_s, json}}, lines);
}

} // namespace gavel::cli
