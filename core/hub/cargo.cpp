// SPDX-License-Identifier: MIT
#include "hub/cargo.h"

#include <QCborArray>
#include <QCborValue>
#include <QtEndian>

#include <algorithm>

namespace gavel {

// The form is a compressed CBOR array: the pack, and then the blobs.

QByteArray packCargo(const Cargo &cargo)
{
    if (cargo.blobs.isEmpty() && cargo.pack.isEmpty())
        return {};
    QList<ContentHash> hashes = cargo.blobs.keys();
    std::ranges::sort(hashes, std::less{});
    QCborArray parts{cargo.pack};
    for (const ContentHash &hash : std::as_const(hashes))
        parts.append(cargo.blobs.value(hash));
    return qCompress(parts.toCborValue().toCbor(), 1);
}

Cargo unpackCargo(const QByteArray &bytes)
{
    constexpr qsizetype headerBytes = 4;
    constexpr qint64 bestCompression = 1100; // deflate cannot do better, so a greater size is a lie
    if (bytes.size() <= headerBytes || qFromBigEndian<quint32>(bytes.constData()) > bytes.size() * bestCompression)
        return {};
    const QCborArray parts = QCborValue::fromCbor(qUncompress(bytes)).toArray();
    Cargo cargo{.pack = parts.first().toByteArray()};
    for (qsizetype index = 1; index < parts.size(); ++index) {
        const QByteArray blob = parts.at(index).toByteArray();
        cargo.blobs.insert(hashOf(blob), blob);
    }
    return cargo;
}

} // namespace gavel
