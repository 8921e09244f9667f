// SPDX-License-Identifier: MIT
#include "printing.h"

#include "console.h"
#include "json.h"
#include "model/labels.h"
#include "model/tr.h"
#include "text.h"
#include "workflow/checks/trust.h"
#include "workflow/exchange/provenance.h"
#include "workflow/history.h"
#include "workflow/localising.h"

#include <algorithm>

namespace gavel::cli {

namespace {

Result<void> mentionUntrusted(Workspace &workspace)
{
    GAVEL_LET(const TrustRequest request, trustRequest(workspace));
    if (request.trusted)
        return {};
    QList<QStringList> rows;
    for (const NamedCommand &named : request.commands) {
        QStringList &row = rows.emplace_back(QStringList{named.name, commandText(named.command.argv)});
        if (!named.command.lend.isEmpty())
            row << Tr::tr("lent: %1").arg(named.command.lend.join(u", "_s));
        if (named.command.network)
            row << Tr::tr("with network access");
    }
    const QString where = request.sandboxed
                              ? Tr::tr("They would run on a scratch copy, in a sandbox.")
                              : Tr::tr("They would run on a scratch copy with your rights: there is no sandbox here.");
    printNote((QStringList{Tr::tr("These commands are not trusted, so they were not run:")}
               << table(rows) << Tr::tr("%1 To allow that, add --trust.").arg(where) << QString())
                  .join(u'\n'));
    return {};
}

} // namespace

Result<ExitStatus> print(const Invocation &call, const QJsonObject &json, const QStringList &text)
{
    if (call.format == Format::Json)
        printJson(json);
    else
        printLines(text);
    return ExitStatus::Success;
}

Result<ExitStatus> printReview(Workspace &workspace, const Review &review, const Invocation &call)
{
    if (review.next.step == Step::RunCommands)
        GAVEL_TRY(mentionUntrusted(workspace));
    if (call.format == Format::Json)
        printReviewJson(review);
    else
        printLines(reviewText(review, call, false));
    return ExitStatus::Success;
}

Result<ExitStatus> printOutcome(const QStringList &done, const Review &review, const Invocation &call)
{
    if (call.format == Format::Json)
        printReviewJson(review, {{u"done"_s, strings(done)}});
    else
        printLines(done + QStringList{QString()} + answersText(review, call));
    return ExitStatus::Success;
}

Result<ExitStatus> printLatestAct(Workspace &workspace, const Review &review, const Invocation &call)
{
    GAVEL_LET(const QList<HistoryItem> items, history(workspace));
    const auto latest =
        std::find_if(items.crbegin(), items.crend(), [](const HistoryItem &item) { return item.byPerson; });
    return printOutcome({latest->summary}, review, call);
}

Result<Review> reviewToShow(Workspace &workspace, const Review &review, const Invocation &call)
{
    if (call.format == Format::Json)
        return localised(review);
    GAVEL_LET(const QList<HistoryItem> items, history(workspace));
    return withProvenance(localised(review), items);
}

} // namespace gavel::cli
