// SPDX-License-Identifier: MIT
#pragma once

#include "model/ledger.h"
#include "model/parcel.h"
#include "model/result.h"

#include <functional>

namespace gavel {

/// The hashes of the raw reports, replies and files that an entry refers to. Its bulk is not among them.
[[nodiscard]] QList<ContentHash> attachmentsOf(const Entry &entry);

/// Reads an entry from elsewhere, without its bulk. Fails unless it matches its id, is of a form that an honest Gavel
/// writes, and finds all that it refers to in `blobs`, unaltered.
[[nodiscard]] Result<Entry> checkEntry(const SealedEntry &sealed, const Blobs &blobs);

/// A parcel whose entries have all passed.
class CheckedParcel {
public:
    struct Item {
        SealedEntry sealed;
        Entry entry;
        ContentHash bulk;
    };

    [[nodiscard]] static Result<CheckedParcel> of(const Parcel &parcel);

    /// In replay order, each once.
    [[nodiscard]] const QList<Item> &items() const { return m_items; }
    [[nodiscard]] const Blobs &blobs() const { return m_blobs; }
    /// The same without the entries that fail the test.
    [[nodiscard]] CheckedParcel only(const std::function<bool(const Entry &)> &keep) const;

private:
    QList<Item> m_items;
    Blobs m_blobs;
};

} // namespace gavel
