// SPDX-License-Identifier: MIT
#include "workflow/exchange/vouching.h"

#include "git/branches.h"
#include "model/tr.h"
#include "rules/record.h"
#include "rules/vouchers.h"
#include "workflow/context.h"
#include "workflow/exchange/absorbing.h"
#include "workflow/intake/cycles.h"
#include "workflow/intake/settings.h"

#include <QHash>

#include <map>

namespace gavel {

using namespace Qt::StringLiterals;

namespace {

/// The selected review's snapshot, with the default branch as its target: a snapshot from elsewhere may name any.
Result<Snapshot> againstDefaultBranch(Context &context)
{
    const Repository &repository = context.repository();
    GAVEL_LET(const QList<Entry> entries, context.entries());
    const auto opened = Record(entries).latest<act::CycleOpened>();
    Snapshot snapshot = opened ? opened->snapshot : Snapshot();
    snapshot.targetName = defaultBranch(repository);
    snapshot.targetCommit = repository.findCommit(snapshot.targetName).value_or(ObjectId());
    snapshot.targetTree = repository.treeOf(snapshot.targetCommit).value_or(ObjectId());
    return snapshot;
}

QStringList addressesIn(const Repository &repository, const Snapshot &snapshot)
{
    if (snapshot.headCommit.isNull() || snapshot.targetCommit.isNull())
        return {};
    return repository
        .ask({u"rev-list"_s, u"--no-merges"_s, u"--format=%ae"_s, snapshot.headCommit.hex,
              u'^' + snapshot.targetCommit.hex})
        .value_or(QString())
        .split(u'\n', Qt::SkipEmptyParts);
}

QStringList membersAmong(const QStringList &namesAndAddresses, const QList<Member> &team)
{
    const auto isNamed = [&](const QString &name) { return namesAndAddresses.contains(name, Qt::CaseInsensitive); };
    QStringList members;
    for (const Member &member : team) {
        if (isNamed(member.name) || std::ranges::any_of(member.emails, isNamed))
            members.append(member.name);
    }
    return members;
}

QHash<QString, Voucher> ranksIn(const Roster &roster)
{
    QHash<QString, Voucher> ranks;
    for (const Member &member : roster.team)
        ranks.insert(member.name, member.lead ? Voucher::Lead : Voucher::Member);
    for (const QString &committer : roster.committers)
        ranks.insert(committer, Voucher::Committer);
    for (const QString &author : roster.authors)
        ranks.insert(author, Voucher::Author);
    return ranks;
}

/// Anybody can claim another's entry as their own, so the highest voucher for it must be the one that is kept.
Parcel bestVouchedFirst(Parcel parcel, const QHash<QString, Voucher> &ranks)
{
    std::ranges::stable_sort(parcel.entries, std::greater{}, [&](const SealedEntry &entry) {
        return ranks.value(entry.arrival.value_or(Arrival()).voucher, Voucher::Stranger);
    });
    return parcel;
}

QString explain(Misgiving misgiving)
{
    switch (misgiving) {
    case Misgiving::ByAuthor: return Tr::tr("They are an author of this change.");
    case Misgiving::ByCommitter: return Tr::tr("Their address is on a commit of this change, so they cannot clear it.");
    case Misgiving::Backdated: return Tr::tr("An undo is dated before what it takes back.");
    case Misgiving::NeedsLead:
        return Tr::tr("Only a lead ends a dispute, approves, or overrides what a lead or another has done.");
    case Misgiving::Unvouched: break;
    }
    return Tr::tr("Nobody in the target's team vouches for having written it.");
}

QList<LeftOut> accountFor(const QList<Entry> &offered, const QHash<EntryId, Misgiving> &misgivings)
{
    std::map<std::pair<QString, Misgiving>, int> counts;
    for (const Entry &entry : offered) {
        const QString voucher = entry.arrival.value_or(Arrival()).voucher;
        if (misgivings.contains(entry.id))
            ++counts[{voucher.isEmpty() ? entry.signature.writer : voucher, misgivings.value(entry.id)}];
    }
    QList<LeftOut> leftOut;
    for (const auto &[key, count] : counts)
        leftOut.append({key.first, explain(key.second), count});
    return leftOut;
}

} // namespace

const Member *Roster::member(const QString &name) const
{
    const auto found = std::ranges::find(team, name, &Member::name);
    return found == team.end() ? nullptr : &*found;
}

Result<Roster> rosterFor(Workspace &workspace, const std::optional<ChangeSpec> &change, const QStringList &authors)
{
    // An unset variable in a CI job must not let the author pass for a reviewer.
    if (std::ranges::any_of(authors, [](const QString &name) { return name.trimmed().isEmpty(); }))
        return fail(Tr::tr("The author's name is empty."), Tr::tr("Give their login on the forge."));
    Context &context = workspace.context();
    GAVEL_LET(const Snapshot snapshot,
              change ? snapshotWithoutReports(context, *change, {}) : againstDefaultBranch(context));
    Roster roster{.snapshot = snapshot.id};
    if (snapshot.targetTree.isNull())
        return roster;
    GAVEL_LET(const std::optional<Policy> found, targetPolicy(context.repository(), snapshot));
    const Policy policy = found.value_or(Policy());
    roster.team = policy.team;
    for (const ReviewerPolicy &reviewer : policy.reviewers) {
        if (reviewer.command)
            roster.analysers.append(reviewer.name);
    }
    roster.authors = membersAmong(authors, policy.team);
    for (const QString &author : authors) {
        if (membersAmong({author}, policy.team).isEmpty())
            roster.strangers.append(author);
    }
    roster.committers = membersAmong(addressesIn(context.repository(), snapshot), policy.team);
    return roster;
}

Result<Taken> absorbVouched(Workspace &workspace, const Parcel &parcel, const Roster &roster, const Job &job)
{
    Context &context = workspace.context();
    const QString review = context.name();
    const QHash<QString, Voucher> ranks = ranksIn(roster);
    GAVEL_LET(const QList<Entry> ledger, context.entries());
    QStringList reviewersHere = roster.analysers;
    for (const auto &taken : Record(ledger).currentReports()) {
        if (!taken.entry->arrival)
            reviewersHere.append(taken->report.reviewer);
    }

    GAVEL_LET(const CheckedParcel all, CheckedParcel::of(bestVouchedFirst(parcel, ranks)));
    const CheckedParcel wanted =
        all.only([&](const Entry &entry) { return isWantedByCi(entry, review, roster.snapshot, reviewersHere); });
    QList<Entry> offered;
    std::ranges::transform(wanted.items(), std::back_inserter(offered), &CheckedParcel::Item::entry);
    const QHash<EntryId, Misgiving> misgivings = misgivingsAbout(offered, ledger, ranks);
    const CheckedParcel counted = wanted.only([&](const Entry &entry) { return !misgivings.contains(entry.id); });

    GAVEL_LET(const QList<Merged> results, absorbChecked(workspace, counted, {}, MissingCode::Note, job));
    return Taken{mergedInto(review, results), accountFor(offered, misgivings), roster.strangers};
}

} // namespace gavel
