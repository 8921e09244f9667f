// SPDX-License-Identifier: MIT
#pragma once

#include "model/arrival.h"
#include "model/id.h"

#include <QByteArray>
#include <QHash>
#include <QList>

#include <optional>

namespace gavel {

/// A ledger entry in the form that is hashed, stored and sent.
struct SealedEntry {
    EntryId id;
    QByteArray body;
    /// From a store: empty if it was written there. Into a store: what to record.
    std::optional<Arrival> arrival;

    /// A store fills these in. A merge ignores them.
    qint64 position = 0;
    QString review;
    QString kind;
    QString store;
    qint64 time = 0;
};

/// Bulks, raw reports, model replies and the gate's files, each under its hash.
using Blobs = QHash<ContentHash, QByteArray>;

/// Part of a ledger on its way to another store, by any carrier. It may hold any subset of any chains.
struct Parcel {
    QList<SealedEntry> entries;
    Blobs blobs;
    QList<QByteArray> packs; ///< of git trees and blobs
};

} // namespace gavel
