// SPDX-License-Identifier: MIT
#include "hubcommands.h"

#include "../output/console.h"
#include "../output/json.h"
#include "../output/printing.h"
#include "model/labels.h"
#include "model/tr.h"
#include "workflow/exchange/parcels.h"
#include "workflow/exchange/signedrulings.h"
#include "workflow/hub/duties.h"
#include "workflow/intake/intake.h"

namespace gavel::cli {
namespace {

QJsonObject refusalJson(const RefusedAct &refusal)
{
    return {{u"entry"_s, refusal.entry.hex},
            {u"review"_s, refusal.review},
            {u"summary"_s, refusal.summary},
            {u"code"_s, refusal.code},
            {u"why"_s, refusal.why.text()}};
}

QJsonObject syncedJson(const Synced &synced)
{
    QJsonObject json = statusJson(synced.status);
    json.insert(u"sent", synced.sent);
    json.insert(u"received", synced.received());
    json.insert(u"reviews", arrayOf(synced.merged, [](const Merged &merged) {
                    return QJsonObject{{u"review"_s, merged.review},
                                       {u"received"_s, merged.arrived},
                                       {u"new"_s, merged.isNew},
                                       {u"conflicts"_s, arrayOf(merged.conflicts, &FindingId::hex)}};
                }));
    json.insert(u"unknown_authors", strings(synced.strangers));
    json.insert(u"left_out", arrayOf(synced.leftOut, [](const LeftOut &left) {
                    return QJsonObject{{u"login"_s, left.who}, {u"why"_s, left.why}, {u"entries"_s, left.entries}};
                }));
    return json;
}

QStringList syncedText(const Synced &synced)
{
    QStringList lines{Tr::tr("Synced. Entries sent: %1, received: %2.").arg(synced.sent).arg(synced.received())};
    for (const Merged &merged : synced.merged)
        lines << describeMerge(merged);
    for (const QString &name : synced.strangers)
        lines << Tr::tr("No member goes by the name %1. If that author has a login, their rulings count until it has "
                        "this name as an alias.")
                     .arg(name);
    return lines + describeLeftOut(synced.leftOut) + attentionText(synced.status);
}

Result<ExitStatus> watch(Workspace &workspace, const Invocation &call)
{
    QString trouble;
    bool online = false;
    const auto synced = [&](const Synced &done) {
        if (!std::exchange(online, true) || done.sent > 0 || !done.merged.isEmpty() || !done.status.refusals.isEmpty())
            std::ignore = print(call, syncedJson(done), syncedText(done));
        std::ignore = acknowledgeRefusals(workspace, done.status.refusals);
        trouble.clear();
    };
    const auto offline = [&](const Error &error, const HubStatus &) {
        online = false;
        if (std::exchange(trouble, error.text()) != error.text())
            printNote(Tr::tr("Offline, and trying again. %1").arg(trouble));
    };
    GAVEL_TRY(watchHub(workspace, {synced, offline}, call.job));
    return ExitStatus::Success;
}

QJsonObject receiptJson(const HubReceipt &receipt)
{
    return {{u"id"_s, receipt.entry.hex},
            {u"kind"_s, receipt.kind},
            {u"signed"_s, receipt.writer},
            {u"login"_s, orNull(receipt.login)},
            {u"role"_s, orNull(receipt.role)},
            {u"relayed"_s, receipt.relayed},
            {u"refusal"_s, orNull(receipt.refusal)},
            {u"received"_s, receipt.received.toUTC().toString(Qt::ISODate)}};
}

QJsonObject waitingJson(const WaitingReview &review)
{
    return {{u"repository"_s, review.repository},
            {u"folder"_s, review.workTree},
            {u"review"_s, review.name},
            {u"step"_s, wireName(review.step.step)},
            {u"count"_s, review.step.count},
            {u"verdict"_s, wireName(review.verdict)},
            {u"last_act"_s, review.lastAct.toString(Qt::ISODate)}};
}

} // namespace

QJsonObject statusJson(const HubStatus &status)
{
    return {{u"url"_s, status.tie.url},
            {u"repository"_s, status.tie.repository},
            {u"login"_s, status.login},
            {u"role"_s, orNull(status.role)},
            {u"synced_at"_s, orNull(status.syncedAt.toString(Qt::ISODate))},
            {u"to_send"_s, status.toSend},
            {u"by_file"_s, status.byFile},
            {u"dependent"_s, status.dependent},
            {u"private"_s, arrayOf(status.privateReviews, &PrivateReview::name)},
            {u"refused"_s, arrayOf(status.refusals, refusalJson)},
            {u"problems"_s, strings(status.problems)}};
}

QStringList attentionText(const HubStatus &status)
{
    QStringList lines = describeHeld(status);
    if (!status.privateReviews.isEmpty())
        lines << Tr::tr("To send a private review: gavel hub share --review NAME");
    if (status.byFile > 0)
        lines << Tr::tr("If their writers are not members, vouch for them with: gavel sync --relay");
    for (const RefusedAct &refusal : status.refusals)
        lines << Tr::tr("The hub refused this in %1, and it is undone: %2").arg(refusal.review, refusal.summary)
              << indented(refusal.why.text(), 2);
    return lines + status.problems;
}

Result<ExitStatus> syncCommand(Workspace &workspace, const Invocation &call, const HubArguments &arguments)
{
    if (arguments.watch)
        return watch(workspace, call);
    SyncRequest request = arguments.sync;
    if (!call.operand.isEmpty())
        request.change = parseRange(call.operand);
    GAVEL_LET(const Synced synced, syncWithHub(workspace, request, call.job));
    QStringList lines = syncedText(synced);
    if (synced.status.role == HubRole::Ci && request.authors.isEmpty() && synced.sent == 0)
        lines << Tr::tr("A CI login takes in decisions only when --author names the change's author.");
    GAVEL_TRY(print(call, syncedJson(synced), lines));
    GAVEL_TRY(acknowledgeRefusals(workspace, synced.status.refusals));
    return synced.status.refusals.isEmpty() ? ExitStatus::Success : ExitStatus::NeedsHuman;
}

Result<ExitStatus> hubStatusCommand(Workspace &workspace, const Invocation &call, const HubArguments &)
{
    GAVEL_LET(const HubStatus status, hubStatus(workspace));
    const QStringList facts =
        table({{Tr::tr("Hub"), status.tie.url},
               {Tr::tr("Repository"), status.tie.repository},
               {Tr::tr("Role"), status.role ? label(*status.role) : Tr::tr("Unknown")},
               {Tr::tr("Last sync"), status.syncedAt.isValid() ? timeText(status.syncedAt) : Tr::tr("Never")},
               {Tr::tr("To send"), Tr::tr("%n entry(s)", nullptr, status.toSend)}},
              0);
    return print(call, statusJson(status), facts + attentionText(status));
}

Result<ExitStatus> hubWaitingCommand(const Invocation &call, const HubArguments &arguments)
{
    GAVEL_LET(const QList<HubTie> ties, allHubTies());
    if (ties.isEmpty())
        return fail(Tr::tr("None of your clones has joined a hub."), Tr::tr("Run gavel hub join URL in one."));
    const WaitingList list = allWaitingOnMe(currentChannel(), arguments.offline, call.job);
    for (const QString &notice : list.notices)
        printNote(notice);
    QList<QStringList> rows;
    for (const WaitingReview &review : list.reviews)
        rows.append({review.repository, review.name, label(review.step), timeText(review.lastAct), review.workTree});
    GAVEL_TRY(print(
        call,
        {{u"waiting"_s, arrayOf(list.reviews, waitingJson)}, {u"problems"_s, arrayOf(list.troubles, &Error::text)}},
        rows.isEmpty() ? QStringList{Tr::tr("Nothing waits on you.")} : table(rows, 0)));
    if (!list.troubles.isEmpty())
        return fail(Tr::tr("This list may be out of date. %1").arg(list.troubles.first().text()));
    return ExitStatus::Success;
}

Result<ExitStatus> hubLogCommand(Workspace &workspace, const Invocation &call, const HubArguments &)
{
    GAVEL_LET(const QList<HubReceipt> receipts, hubReceipts(workspace, call.job));
    QList<QStringList> rows{{Tr::tr("Entry"), Tr::tr("Received"), Tr::tr("Login"), Tr::tr("Role"), Tr::tr("Signed as"),
                             Tr::tr("Kind"), QString()}};
    for (const HubReceipt &receipt : receipts) {
        const QString passedOn = receipt.relayed ? Tr::tr("relayed") : QString();
        rows.append({receipt.entry.brief(), timeText(receipt.received), receipt.login,
                     receipt.role ? label(*receipt.role) : Tr::tr("Hub"), receipt.writer, receipt.kind,
                     receipt.refusal.isEmpty() ? passedOn : Tr::tr("refused")});
    }
    return print(call, {{u"entries"_s, arrayOf(receipts, receiptJson)}},
                 receipts.isEmpty()
                     ? QStringList{Tr::tr("The hub has nothing of the review %1.").arg(workspace.selectedName())}
                     : table(rows, 0));
}

Result<ExitStatus> hubShareCommand(Workspace &workspace, const Invocation &call, const HubArguments &)
{
    GAVEL_TRY(hubTieOf(workspace));
    GAVEL_LET(const HubDisclosure disclosure, planSharing(workspace));
    QStringList lines;
    for (const QString &path : disclosure.untracked)
        lines << Tr::tr("  Untracked: %1").arg(path);
    for (const QString &path : disclosure.edited)
        lines << Tr::tr("  Not committed: %1").arg(path);
    if (!disclosure.snapshots.isEmpty() && !call.yes) {
        printNote(lines.join(u'\n'));
        return fail(Tr::tr("Sharing this review sends uncommitted work, and nothing can be taken off a hub again."),
                    Tr::tr("If that is what you want, add --yes."));
    }
    GAVEL_TRY(shareWithHub(workspace, disclosure));
    lines.prepend(Tr::tr("The review %1 goes to the hub with the next sync.").arg(workspace.selectedName()));
    return print(call,
                 {{u"shared"_s, workspace.selectedName()},
                  {u"untracked"_s, strings(disclosure.untracked)},
                  {u"edited"_s, strings(disclosure.edited)}},
                 lines);
}

Result<ExitStatus> hubKeepCommand(Workspace &workspace, const Invocation &call, const HubArguments &)
{
    GAVEL_TRY(keepFromHub(workspace));
    return print(call, {{u"kept"_s, workspace.selectedName()}},
                 {Tr::tr("No more of the review %1 goes to the hub until you share it. What is there already stays.")
                      .arg(workspace.selectedName())});
}

} // namespace gavel::cli
