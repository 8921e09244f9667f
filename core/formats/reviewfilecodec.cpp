// SPDX-License-Identifier: MIT
#include "formats/reviewfilecodec.h"

#include "model/compression.h"
#include "model/limits.h"
#include "model/tr.h"

#include <QDateTime>
#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>
#include <QSet>
#include <QtEndian>

#include <algorithm>

namespace gavel {

using namespace Qt::StringLiterals;

namespace {

constexpr qsizetype lengthSize = sizeof(quint32);

QByteArray firstLine()
{
    return reviewFileMagic.toByteArray() + QByteArray::number(reviewFileVersion) + '\n';
}

void appendFrame(QByteArray &bytes, const QByteArray &frame)
{
    const quint32 length = qToBigEndian(static_cast<quint32>(frame.size()));
    bytes.append(reinterpret_cast<const char *>(&length), lengthSize).append(frame);
}

tl::unexpected<Error> damaged()
{
    return fail(Tr::tr("It is damaged, cut short or altered."), Tr::tr("Get it again from whoever made it."));
}

Result<QByteArray> takeFrame(QByteArrayView &rest)
{
    if (rest.size() < lengthSize)
        return damaged();
    const qsizetype length = qFromBigEndian<quint32>(rest.data());
    if (length > rest.size() - lengthSize)
        return damaged();
    QByteArray frame = rest.sliced(lengthSize, length).toByteArray();
    rest = rest.sliced(lengthSize + length);
    return frame;
}

Result<QByteArrayList> takeFrames(QByteArrayView &rest, const QJsonValue &count)
{
    if (count.toInteger(-1) < 0)
        return damaged();
    QByteArrayList frames;
    while (frames.size() < count.toInteger()) {
        GAVEL_LET(const QByteArray frame, takeFrame(rest));
        frames.append(frame);
    }
    return frames;
}

Result<QByteArray> inflated(const QByteArray &payload)
{
    if (const qint64 limit = limits::unpackedReviewBytes(payload.size()); declaredLength(payload) > limit)
        return fail(Tr::tr("It would unpack to more than %1 MB.").arg(limit / limits::megabyte));
    if (std::optional<QByteArray> bytes = decompressed(payload))
        return std::move(*bytes);
    return damaged();
}

QJsonArray sortedIds(const QSet<EntryId> &ids)
{
    QStringList hexes;
    for (const EntryId &id : ids)
        hexes.append(id.hex);
    hexes.sort();
    return QJsonArray::fromStringList(hexes);
}

QSet<EntryId> idsIn(const QJsonValue &list)
{
    QSet<EntryId> ids;
    for (const QString &hex : list.toVariant().toStringList())
        ids.insert({hex});
    return ids;
}

QByteArray manifestOf(const ReviewFile &file)
{
    return QJsonDocument(QJsonObject{{u"review"_s, file.review},
                                     {u"repository"_s, file.repository},
                                     {u"roots"_s, QJsonArray::fromStringList(file.roots)},
                                     {u"targets"_s, QJsonArray::fromStringList(file.targets)},
                                     {u"needs"_s, QJsonArray::fromStringList(file.needs)},
                                     {u"object_format"_s, file.objectFormat},
                                     {u"writer"_s, file.writer},
                                     {u"written"_s, file.written.toUTC().toString(Qt::ISODate)},
                                     {u"own"_s, sortedIds(file.own)},
                                     {u"withheld"_s, sortedIds(file.withheld)},
                                     {u"entries"_s, file.parcel.entries.size()},
                                     {u"blobs"_s, file.parcel.blobs.size()},
                                     {u"packs"_s, file.parcel.packs.size()}})
        .toJson(QJsonDocument::Compact);
}

Result<ReviewFile> readManifest(const QJsonObject &manifest)
{
    ReviewFile file{.review = manifest[u"review"].toString(),
                    .repository = manifest[u"repository"].toString(),
                    .roots = manifest[u"roots"].toVariant().toStringList(),
                    .targets = manifest[u"targets"].toVariant().toStringList(),
                    .needs = manifest[u"needs"].toVariant().toStringList(),
                    .objectFormat = manifest[u"object_format"].toString(),
                    .writer = manifest[u"writer"].toString(),
                    .written = QDateTime::fromString(manifest[u"written"].toString(), Qt::ISODate),
                    .own = idsIn(manifest[u"own"]),
                    .withheld = idsIn(manifest[u"withheld"])};
    if (file.review.trimmed().isEmpty() || !std::ranges::all_of(file.roots + file.targets + file.needs, isWholeObjectId)
        || (file.objectFormat != u"sha1" && file.objectFormat != u"sha256"))
        return damaged();
    return file;
}

tl::unexpected<Error> notAReviewFile(const QByteArray &bytes)
{
    if (bytes.isEmpty())
        return fail(Tr::tr("It is empty."), Tr::tr("Get it again from whoever made it."));
    if (bytes.startsWith("PK\x03\x04") || bytes.startsWith("\x1f\x8b"))
        return fail(Tr::tr("It is a zip or gzip archive."), Tr::tr("Unpack it, and import the .gavel file in it."));
    if (bytes.first(std::min<qsizetype>(bytes.size(), 64)).replace('\0', "").contains(reviewFileMagic))
        return fail(Tr::tr("It was saved or sent as text, which has damaged it."),
                    Tr::tr("Get it again, as a binary file."));
    return fail(Tr::tr("It is not a file that gavel export wrote."), Tr::tr("To take in a report, use gavel add."));
}

} // namespace

QByteArray Envelope::signedText() const
{
    return firstLine() + hashOf(payload).hex.toLatin1() + '\n';
}

Result<Envelope> packReviewFile(const ReviewFile &file)
{
    QByteArray frames;
    appendFrame(frames, manifestOf(file));
    for (const SealedEntry &entry : file.parcel.entries)
        appendFrame(frames, entry.body);
    for (const QByteArray &blob : file.parcel.blobs)
        appendFrame(frames, blob);
    for (const QByteArray &pack : file.parcel.packs)
        appendFrame(frames, pack);
    constexpr int briskCompression = 3;
    const QByteArray payload = qCompress(frames, briskCompression);
    if (frames.size() > limits::unpackedReviewBytes(payload.size()))
        return fail(Tr::tr("The review is too large for one file: %1 MB.").arg(frames.size() / limits::megabyte),
                    Tr::tr("Leave out the unchanged code, or start a new review."));
    return Envelope{.payload = payload};
}

QByteArray sealEnvelope(const Envelope &envelope)
{
    QByteArray rest;
    appendFrame(rest, envelope.signature);
    rest += envelope.payload;
    return firstLine() + hashOf(rest).hex.toLatin1() + '\n' + rest;
}

Result<Envelope> openEnvelope(const QByteArray &bytes)
{
    const qsizetype versionEnd = bytes.indexOf('\n');
    if (!bytes.startsWith(reviewFileMagic) || (versionEnd > 0 && bytes[versionEnd - 1] == '\r'))
        return notAReviewFile(bytes);
    const int version = bytes.left(versionEnd).mid(reviewFileMagic.size()).toInt();
    if (version > reviewFileVersion)
        return fail(Tr::tr("It was written by a newer Gavel (format %1; this one reads up to %2).")
                        .arg(version)
                        .arg(reviewFileVersion),
                    Tr::tr("Update Gavel."));
    const qsizetype checksumEnd = bytes.indexOf('\n', versionEnd + 1);
    const QByteArray sealed = bytes.mid(checksumEnd + 1);
    if (checksumEnd < 0 || bytes.first(checksumEnd) != firstLine() + hashOf(sealed).hex.toLatin1())
        return damaged();
    QByteArrayView rest = sealed;
    GAVEL_LET(const QByteArray signature, takeFrame(rest));
    return Envelope{rest.toByteArray(), signature};
}

Result<ReviewFile> unpackReviewFile(const Envelope &envelope)
{
    GAVEL_LET(const QByteArray frames, inflated(envelope.payload));
    QByteArrayView rest = frames;
    GAVEL_LET(const QByteArray json, takeFrame(rest));
    const QJsonObject manifest = QJsonDocument::fromJson(json).object();
    GAVEL_LET(ReviewFile file, readManifest(manifest));
    // Each frame costs more memory than its four bytes.
    constexpr qint64 mostFrames = 2'000'000;
    if (std::max({manifest[u"entries"].toInteger(), manifest[u"blobs"].toInteger(), manifest[u"packs"].toInteger()})
        > mostFrames)
        return damaged();
    GAVEL_LET(const QByteArrayList bodies, takeFrames(rest, manifest[u"entries"]));
    GAVEL_LET(const QByteArrayList blobs, takeFrames(rest, manifest[u"blobs"]));
    GAVEL_LET(file.parcel.packs, takeFrames(rest, manifest[u"packs"]));
    if (!rest.isEmpty() || file.parcel.packs.size() > 1)
        return damaged();
    for (const QByteArray &body : bodies)
        file.parcel.entries.append({.id = {hashOf(body).hex}, .body = body});
    for (const QByteArray &blob : blobs)
        file.parcel.blobs.insert(hashOf(blob), blob);
    return file;
}

} // namespace gavel
