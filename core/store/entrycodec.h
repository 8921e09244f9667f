// SPDX-License-Identifier: MIT
#pragma once

#include "model/ledger.h"
#include "model/result.h"

namespace gavel {

struct StoredEntry {
    Entry entry; ///< without its id and bulk
    ContentHash bulk;
};

[[nodiscard]] QString kindOf(const Act &act);

/// The JSON whose hash is the entry's id.
[[nodiscard]] QByteArray encodeEntry(const Entry &entry, const ContentHash &bulk);
/// Empty for an unknown kind of act or a value of the wrong form.
[[nodiscard]] std::optional<StoredEntry> decodeEntry(const QByteArray &body);

/// The same with its id, which the body must hash to.
[[nodiscard]] Result<StoredEntry> decodeChecked(const EntryId &id, const QByteArray &body);

/// The error for an entry that is not as it was written.
[[nodiscard]] tl::unexpected<Error> broken(const EntryId &entry, const QString &how);

} // namespace gavel
