// SPDX-License-Identifier: MIT
#include "store/parcelcheck.h"

#include "model/tr.h"
#include "store/bulkreader.h"
#include "store/entrycodec.h"

#include <QDateTime>
#include <QSet>

#include <algorithm>

namespace gavel {

using namespace Qt::StringLiterals;

namespace {

/// Far beyond any clock, and exact in every JSON reader. It grows, so that a store which took in an entry at the very
/// limit can still write entries that others accept.
qint64 latestPlausibleTime()
{
    return (qint64(1) << 52) + QDateTime::currentMSecsSinceEpoch();
}

/// These end up in git's arguments.
bool areObjectIds(const QList<ObjectId> &ids, bool mayBeNull)
{
    return std::ranges::all_of(ids,
                               [&](const ObjectId &id) { return id.isNull() ? mayBeNull : isWholeObjectId(id.hex); });
}

bool isWellFormed(const act::CycleOpened &opened)
{
    const Snapshot &snapshot = opened.snapshot;
    return areObjectIds({snapshot.baseTree, snapshot.headTree, snapshot.targetTree}, false)
           && areObjectIds({snapshot.originalTree, snapshot.headCommit, snapshot.targetCommit}, true)
           && snapshot.id.hex == hashOfParts({snapshot.baseTree.hex, snapshot.headTree.hex});
}

bool isWellFormed(const act::Proposed &proposed)
{
    const Proposal &proposal = proposed.proposal;
    return areObjectIds({proposal.unpatchedTree, proposal.patchedTree}, false)
           && std::ranges::all_of(proposal.fixes, [](const ProposedFix &fix) {
                  return areObjectIds({fix.treeBefore, fix.treeAfter}, true);
              });
}

/// No policy names a file outside its repository.
bool isWellFormed(const act::Configured &configured)
{
    const auto leavesWorkTree = [](const QString &path) {
        return path.startsWith(u'/') || path.split(u'/').contains(u"..");
    };
    const auto isSound = [&](const Command &command) {
        return !command.argv.isEmpty() && std::ranges::none_of(command.lend, leavesWorkTree);
    };
    const Policy &policy = configured.settings.policy;
    return std::ranges::all_of(policy.checks, isSound, &CheckPolicy::command)
           && std::ranges::all_of(policy.reviewers,
                                  [&](const ReviewerPolicy &each) { return !each.command || isSound(*each.command); })
           && std::ranges::none_of(policy.lend, leavesWorkTree)
           && std::ranges::none_of(policy.panels, isPersonaPath, &PanelOptions::persona);
}

/// An end date on any other ruling would let it lapse, and take with it what it replaces.
bool isWellFormed(const act::Ruled &ruled)
{
    const Decision &decision = ruled.decision;
    return decision.severity.has_value() == (decision.kind == RulingKind::Regrade)
           && (!decision.until.isValid() || takesEndDate(decision.kind));
}

bool isWellFormed(const act::FindingAdded &added)
{
    return added.finding.byPerson;
}

bool isWellFormed(const auto &)
{
    return true;
}

/// Hashes each blob once, however many entries refer to it.
class BlobChecker {
public:
    explicit BlobChecker(const Blobs &blobs) : m_blobs(blobs) {}

    [[nodiscard]] bool has(const ContentHash &hash)
    {
        if (!m_sound.contains(hash) && (!m_blobs.contains(hash) || hashOf(m_blobs.value(hash)) != hash))
            return false;
        m_sound.insert(hash);
        return true;
    }

    [[nodiscard]] bool hasBulkOf(const StoredEntry &stored)
    {
        Act act = stored.entry.act;
        if (!std::visit([](const auto &held) { return requires { held.bulk; }; }, act))
            return stored.bulk.isNull();
        return has(stored.bulk) && readBulk(m_blobs.value(stored.bulk), act);
    }

private:
    const Blobs &m_blobs;
    QSet<ContentHash> m_sound;
};

Result<CheckedParcel::Item> check(const SealedEntry &sealed, BlobChecker &blobs)
{
    const QString id = sealed.id.brief();
    if (hashOf(sealed.body).hex != sealed.id.hex)
        return fail(Tr::tr("The entry %1 does not match its hash.").arg(id));
    GAVEL_LET(StoredEntry stored, decodeChecked(sealed.id, sealed.body));
    Entry &entry = stored.entry;
    if (entry.time < 1 || entry.time > latestPlausibleTime())
        return fail(Tr::tr("The entry %1 has an impossible time.").arg(id));
    if (entry.review.trimmed().isEmpty() || entry.store.isEmpty()
        || !std::visit([](const auto &act) { return isWellFormed(act); }, entry.act))
        return fail(Tr::tr("The entry %1 is not one that Gavel would write.").arg(id));
    if (!blobs.hasBulkOf(stored))
        return fail(Tr::tr("The findings of the entry %1 are missing or altered.").arg(id));
    if (!std::ranges::all_of(attachmentsOf(entry), [&](const ContentHash &hash) { return blobs.has(hash); }))
        return fail(Tr::tr("An original report of the entry %1 is missing or altered.").arg(id));
    entry.arrival = sealed.arrival.value_or(Arrival());
    return CheckedParcel::Item{sealed, std::move(entry), stored.bulk};
}

} // namespace

QList<ContentHash> attachmentsOf(const Entry &entry)
{
    QList<ContentHash> hashes;
    if (const auto *taken = std::get_if<act::ReportTaken>(&entry.act))
        hashes.append(taken->report.hash);
    if (const auto *called = std::get_if<act::ModelCalled>(&entry.act))
        hashes.append(called->reply);
    if (const auto *decided = std::get_if<act::GateDecided>(&entry.act))
        std::ranges::transform(decided->record.staged, std::back_inserter(hashes), &SealedFile::hash);
    hashes.removeAll(ContentHash());
    return hashes;
}

Result<Entry> checkEntry(const SealedEntry &sealed, const Blobs &blobs)
{
    BlobChecker checker(blobs);
    return check(sealed, checker).map([](const CheckedParcel::Item &item) { return item.entry; });
}

Result<CheckedParcel> CheckedParcel::of(const Parcel &parcel)
{
    CheckedParcel checked;
    checked.m_blobs = parcel.blobs;
    BlobChecker blobs(parcel.blobs);
    QSet<EntryId> seen;
    for (const SealedEntry &sealed : parcel.entries) {
        GAVEL_LET(Item item, check(sealed, blobs));
        if (!seen.contains(sealed.id))
            checked.m_items.append(std::move(item));
        seen.insert(sealed.id);
    }
    std::ranges::sort(checked.m_items, replaysBefore, &Item::entry);
    return checked;
}

CheckedParcel CheckedParcel::only(const std::function<bool(const Entry &)> &keep) const
{
    CheckedParcel part = *this;
    part.m_items.removeIf([&](const Item &item) { return !keep(item.entry); });
    return part;
}

} // namespace gavel
