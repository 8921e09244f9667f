// SPDX-License-Identifier: MIT
#include "hub/cargo.h"

#include "model/compression.h"
#include "model/limits.h"

#include <QCborArray>
#include <QCborValue>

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
    if (declaredLength(bytes) > limits::unpackedReviewBytes(bytes.size()))
        return {};
    const QCborArray parts = QCborValue::fromCbor(decompressed(bytes).value_or(QByteArray())).toArray();
    if (parts.isEmpty())
        return {};
    Cargo cargo{.pack = parts.first().toByteArray()};
    for (qsizetype index = 1; index < parts.size(); ++index) {
        const QByteArray blob = parts.at(index).toByteArray();
        cargo.blobs.insert(hashOf(blob), blob);
    }
    return cargo;
}

} // namespace gavel
