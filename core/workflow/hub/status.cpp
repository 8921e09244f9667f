// SPDX-License-Identifier: MIT
#include "workflow/hub/status.h"

#include "hub/address.h"
#include "model/english.h"
#include "model/refusal.h"
#include "model/tr.h"
#include "workflow/context.h"
#include "workflow/exchange/code.h"
#include "workflow/history.h"
#include "workflow/hub/outbox.h"

namespace gavel {
namespace {

using List = HubNotebook::List;

Result<QList<RefusedAct>> refusalsOf(Workspace &workspace)
{
    Store &store = workspace.context().store();
    GAVEL_LET(const auto codes, HubNotebook(store).read(List::Refusals));
    QList<EntryId> ids;
    for (const QString &id : codes.keys())
        ids.append({id});
    GAVEL_LET(const QList<SealedEntry> entries, store.sealed(ids));

    const auto selection = workspace.context().keepSelection();
    QHash<EntryId, QString> summaries;
    QList<RefusedAct> refusals;
    for (const SealedEntry &entry : entries) {
        if (!summaries.contains(entry.id)) {
            workspace.select(entry.review);
            for (const HistoryItem &item : history(workspace).value_or(QList<HistoryItem>()))
                summaries.insert(item.id, item.summary);
        }
        const QString code = codes.value(entry.id.hex);
        refusals.append({entry.id,
                         entry.review,
                         localised(summaries.value(entry.id, entry.kind)),
                         code,
                         {refusalText(code), refusalRemedy(code)}});
    }
    return refusals;
}

Result<QStringList> problemsIn(const HubNotebook &notebook)
{
    GAVEL_LET(const auto skipped, notebook.read(List::Skipped));
    GAVEL_LET(const auto unsettled, notebook.read(List::Unsettled));
    QStringList problems;
    if (!skipped.isEmpty()) {
        problems.append(Tr::tr("%n entry(s) on the hub could not be taken in whole. The first: %1", nullptr,
                               static_cast<int>(skipped.size()))
                            .arg(localised(skipped.first())));
    }
    for (auto review = unsettled.begin(); review != unsettled.end(); ++review)
        problems.append(
            Tr::tr("To read the code of %1, run git fetch and sync again. It needs: %2.").arg(review.key(), *review));
    return problems;
}

} // namespace

bool HubStatus::keepsPrivate(const QString &review) const
{
    return std::ranges::count(privateReviews, review, &PrivateReview::name) > 0;
}

Result<HubStatus> hubStatus(Workspace &workspace)
{
    Store &store = workspace.context().store();
    const HubNotebook notebook(store);
    HubStatus status;
    GAVEL_LET(status.tie, hubTieOf(workspace));
    GAVEL_LET(const HubAddress address, HubAddress::parse(status.tie.url));
    GAVEL_LET(status.role, notebook.role());
    GAVEL_LET(status.syncedAt, notebook.syncedAt());
    GAVEL_LET(status.refusals, refusalsOf(workspace));
    GAVEL_LET(status.problems, problemsIn(notebook));
    GAVEL_LET(const auto leads, notebook.read(List::Leads));
    GAVEL_LET(const PushMark mark, notebook.pushMark());
    GAVEL_LET(const Outbox outbox, outboxOf(store));
    status.login = address.user;
    status.leads = leads.keys();
    status.byFile = mark.byFile;
    status.dependent = mark.dependent;
    status.privateReviews = outbox.privateReviews;
    for (const SealedEntry &entry : outbox.open) {
        // What the last sync looked at and did not withhold for privacy is on the hub, or counted as dependent.
        const bool isFresh = entry.position > mark.position || mark.byFile + mark.dependent == 0;
        status.toSend += !entry.arrival && isFresh ? 1 : 0;
    }
    return status;
}

QStringList describeHeld(const HubStatus &status)
{
    QStringList lines;
    for (const PrivateReview &review : status.privateReviews) {
        lines.append((review.byChoice
                          ? Tr::tr("You keep the review %1 on this machine.")
                          : Tr::tr("The review %1 stays on this machine, because it holds uncommitted work."))
                         .arg(review.name));
    }
    if (status.byFile > 0)
        lines.append(Tr::tr("%n entry(s) by others came by file, and will reach the hub when their writers sync.",
                            nullptr, status.byFile));
    if (status.dependent > 0)
        lines.append(
            Tr::tr("%n entry(s) of yours must wait for entries that the hub lacks.", nullptr, status.dependent));
    return lines;
}

Result<void> acknowledgeRefusals(Workspace &workspace, const QList<RefusedAct> &refusals)
{
    for (const RefusedAct &refusal : refusals)
        GAVEL_TRY(HubNotebook(workspace.context().store()).remove(List::Refusals, refusal.entry.hex));
    return {};
}

Result<HubDisclosure> planSharing(Workspace &workspace)
{
    GAVEL_TRY(workspace.review());
    GAVEL_LET(Outbox outbox, outboxOf(workspace.context().store()));
    outbox.withheld.removeIf(
        [&](const SealedEntry &entry) { return entry.review != workspace.selectedName() || entry.arrival; });
    GAVEL_LET(const PrivateFiles files, privateFilesOf(workspace, outbox.withheld));
    HubDisclosure disclosure{.untracked = files.untracked, .edited = files.edited};
    for (const SealedEntry &entry : std::as_const(outbox.withheld)) {
        if (const SnapshotId snapshot = uncommittedSnapshotOf(entry); !snapshot.isNull())
            disclosure.snapshots.append(snapshot);
    }
    return disclosure;
}

Result<void> shareWithHub(Workspace &workspace, const HubDisclosure &seen)
{
    HubNotebook notebook(workspace.context().store());
    for (const SnapshotId &snapshot : seen.snapshots)
        GAVEL_TRY(notebook.add(List::Consents, snapshot.hex));
    return notebook.remove(List::Kept, workspace.selectedName());
}

Result<void> keepFromHub(Workspace &workspace)
{
    return HubNotebook(workspace.context().store()).add(List::Kept, workspace.selectedName());
}

} // namespace gavel
