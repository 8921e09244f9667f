// SPDX-License-Identifier: MIT
#include "hub/cargo.h"
#include "store/parcelcheck.h"
#include "workflow/exchange/vouching.h"
#include "workflow/hub/transfer.h"

namespace gavel {
namespace {

bool goesBy(const HubMember &member, const QString &name)
{
    return (member.aliases + QStringList{member.login}).contains(name, Qt::CaseInsensitive);
}

/// The hub's people in place of the policy's team, with the logins that go by one of the authors' names.
Roster rosterOfHub(const Roster &byPolicy, const QStringList &authors, const QList<HubMember> &members)
{
    Roster roster = byPolicy;
    roster.team.clear();
    const QStringList names = authors + byPolicy.authors;
    for (const HubMember &member : members) {
        if (std::ranges::any_of(names, [&](const QString &name) { return goesBy(member, name); }))
            roster.authors.append(member.login);
        if (std::ranges::any_of(byPolicy.committers, [&](const QString &name) { return goesBy(member, name); }))
            roster.committers.append(member.login);
        if (member.role != HubRole::Ci && !roster.member(member.login))
            roster.team.append({.name = member.login, .lead = member.role == HubRole::Lead});
    }
    return roster;
}

} // namespace

Result<void> pullDecisions(Workspace &workspace, const HubLedger &ledger, const QList<HubMember> &members,
                           const SyncRequest &request, Synced &synced, const Job &job)
{
    GAVEL_LET(const Roster byPolicy, rosterFor(workspace, request.change, request.authors));
    for (const QString &author : request.authors) {
        if (std::ranges::none_of(members, [&](const HubMember &member) { return goesBy(member, author); }))
            synced.strangers.append(author);
    }
    Parcel parcel;
    for (qint64 position = 0;;) {
        GAVEL_LET(const QList<HubRow> page, ledger.decisionsAfter(position, workspace.selectedName()));
        if (page.isEmpty())
            break;
        for (const HubRow &row : page) {
            GAVEL_LET(const QByteArray cargo, ledger.download(row.cargo));
            const Blobs blobs = unpackCargo(cargo).blobs;
            SealedEntry sealed{row.receipt.entry, row.body,
                               Arrival{Carrier::Hub, synced.status.tie.url, row.receipt.login}};
            if (const Result<Entry> entry = checkEntry(sealed, blobs); entry && entry->review == row.receipt.review) {
                parcel.entries.append(std::move(sealed));
                parcel.blobs.insert(blobs);
            }
        }
        position = page.last().position;
    }
    GAVEL_LET(const Taken taken,
              absorbVouched(workspace, parcel, rosterOfHub(byPolicy, request.authors, members), job));
    if (taken.merged.arrived > 0)
        synced.merged.append(taken.merged);
    synced.leftOut += taken.leftOut;
    return {};
}

} // namespace gavel
