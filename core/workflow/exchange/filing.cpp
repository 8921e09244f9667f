// SPDX-License-Identifier: MIT
#include "workflow/exchange/filing.h"

#include "formats/reviewfilecodec.h"
#include "git/packs.h"
#include "model/tr.h"
#include "store/entrycodec.h"
#include "system/sshsigning.h"
#include "workflow/context.h"
#include "workflow/exchange/parcels.h"

#include <QDateTime>
#include <QHash>
#include <QRegularExpression>
#include <QSet>

namespace gavel {

using namespace Qt::StringLiterals;

namespace {

/// The entries that the review's chains name, and that are not among these or cannot have come before.
QSet<EntryId> gapsIn(const QList<Entry> &entries, const QString &review)
{
    QHash<EntryId, const Entry *> byId;
    for (const Entry &entry : entries)
        byId.insert(entry.id, &entry);
    QSet<EntryId> gaps;
    for (const Entry &entry : entries) {
        const auto breaks = [&](const Entry *before) {
            return before->store != entry.store || before->time >= entry.time;
        };
        if (const Entry *before = byId.value(entry.previous); before && breaks(before))
            gaps.insert(entry.previous);
        if (const Entry *before = byId.value(entry.previousInReview); before ? breaks(before) : entry.review == review)
            gaps.insert(entry.previousInReview);
    }
    gaps.remove({});
    return gaps;
}

} // namespace

QString sharedNameOf(Workspace &workspace)
{
    static const QRegularExpression lastPart(u"([^/:]+?)(/?\\.git)?/*$"_s);
    const std::optional<QString> origin = workspace.context().repository().ask({u"config"_s, u"remote.origin.url"_s});
    const QString name = lastPart.match(origin.value_or(QString())).captured(1);
    return name.isEmpty() ? workspace.location().name() : name;
}

Result<ReviewFile> fileOf(Workspace &workspace, const QList<SealedEntry> &entries)
{
    const Repository &repository = workspace.context().repository();
    GAVEL_LET(const Review review, workspace.review());
    const ObjectId &target = review.snapshot.targetCommit;
    constexpr qsizetype sha1Digits = 40;
    ReviewFile file{.review = review.name,
                    .repository = sharedNameOf(workspace),
                    .roots = rootCommits(repository, target),
                    .targets = target.isNull() ? QStringList() : QStringList{target.hex},
                    .objectFormat = review.snapshot.headTree.hex.size() == sha1Digits ? u"sha1"_s : u"sha256"_s,
                    .writer = repository.userName(),
                    .written = QDateTime::currentDateTimeUtc()};
    GAVEL_LET(file.parcel, gatherParcel(workspace, entries));
    QList<Entry> decoded;
    for (const SealedEntry &entry : entries) {
        GAVEL_LET(StoredEntry stored, decodeChecked(entry.id, entry.body));
        decoded.append(std::move(stored.entry));
        if (!entry.arrival)
            file.own.insert(entry.id);
    }
    file.withheld = gapsIn(decoded, file.review);
    return file;
}

Result<QByteArray> bytesOf(ReviewFile &file, const QString &key)
{
    GAVEL_LET(Envelope envelope, packReviewFile(file));
    if (!key.isEmpty()) {
        const QByteArray text = envelope.signedText();
        GAVEL_LET(envelope.signature, signWithSsh(text, key));
        GAVEL_LET(file.signer, sshSignerOf(text, envelope.signature));
    }
    return sealEnvelope(envelope);
}

Result<ReviewFile> fileIn(const QByteArray &bytes, const std::function<Result<void>(const QString &)> &accepts)
{
    GAVEL_LET(const Envelope envelope, openEnvelope(bytes));
    QString signer;
    if (!envelope.signature.isEmpty()) {
        GAVEL_LET(signer, sshSignerOf(envelope.signedText(), envelope.signature));
        if (signer.isEmpty())
            return fail(Tr::tr("It has been altered since it was signed."),
                        Tr::tr("Get it again from whoever made it."));
    }
    GAVEL_TRY(accepts(signer));
    GAVEL_LET(ReviewFile file, unpackReviewFile(envelope));
    file.signer = signer;
    return file;
}

const Member *holderOf(const QString &fingerprint, const QList<Member> &team)
{
    const auto holder = std::ranges::find_if(team, [&](const Member &member) {
        return std::ranges::find(member.keys, fingerprint, sshFingerprintOf) != member.keys.end();
    });
    return holder == team.end() ? nullptr : &*holder;
}

Parcel vouchedParcel(const ReviewFile &file, Arrival arrival, const QList<Member> &team)
{
    const Member *signer = holderOf(file.signer, team);
    Parcel parcel = file.parcel;
    for (SealedEntry &entry : parcel.entries) {
        arrival.voucher = signer && file.own.contains(entry.id) ? signer->name : QString();
        entry.arrival = arrival;
    }
    return parcel;
}

Result<CheckedParcel> checkFile(const ReviewFile &file, const Parcel &parcel)
{
    GAVEL_LET(CheckedParcel checked, CheckedParcel::of(parcel));
    QList<Entry> entries;
    for (const CheckedParcel::Item &item : checked.items()) {
        const Entry &entry = entries.emplace_back(item.entry);
        const bool mayComeAlong =
            std::holds_alternative<act::Ruled>(entry.act) || std::holds_alternative<act::Undone>(entry.act);
        if (entry.review == fileGateName || (entry.review != file.review && !mayComeAlong))
            return fail(Tr::tr("The entry %1 belongs to another review.").arg(entry.id.brief()));
    }
    const QSet<EntryId> hidden = gapsIn(entries, file.review) - file.withheld;
    if (!hidden.isEmpty())
        return fail(Tr::tr("The entry %1 is missing from its chain, or out of place.").arg(hidden.cbegin()->brief()));
    return checked;
}

bool isOfOtherRepository(const ReviewFile &file, Workspace &workspace)
{
    const Repository &repository = workspace.context().repository();
    const auto isHere = [&](const QString &commit) { return hasObject(repository, {commit}); };
    return !file.roots.isEmpty() && std::ranges::none_of(file.roots, isHere)
           && !rootCommits(repository, repository.findCommit(u"HEAD"_s).value_or(ObjectId())).isEmpty();
}

} // namespace gavel
