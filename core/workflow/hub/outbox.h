// SPDX-License-Identifier: MIT
#pragma once

#include "workflow/hub/notebook.h"
#include "workflow/hub/status.h"

namespace gavel {

/// For the use cases in this layer.

/// The entries that are not known to be on the hub, sorted by whether they may leave this machine.
struct Outbox {
    QList<SealedEntry> open; ///< in the store's order; others' entries too
    QList<SealedEntry> withheld;
    QList<PrivateReview> privateReviews;
    qint64 end = 0; ///< the last position that was looked at
};

/// Needs no connection.
[[nodiscard]] Result<Outbox> outboxOf(Store &store);

/// The snapshot that the entry opens, if that holds work which is in no commit and is not just an approved patch.
[[nodiscard]] SnapshotId uncommittedSnapshotOf(const SealedEntry &entry);

} // namespace gavel
