// SPDX-License-Identifier: MIT
#pragma once

#include "model/review.h"
#include "rules/rulings.h"

namespace gavel {

/// The review that a record amounts to on a given day (UTC). The record must have a cycle, and the bulk of its
/// entriesWithLiveBulk() must be loaded. Equal records give equal reviews, on any machine.
[[nodiscard]] Review replay(const Record &record, QDate today, const Dismissals &elsewhere = {});

/// The part of that which no finding bears on: the snapshot, the change, the settings and who has reported.
[[nodiscard]] Review replayOutline(const Record &record);

/// The findings whose rulings an entry of the record changes. Empty unless that is all that it does, as with a ruling,
/// a comment, or an undo of those.
[[nodiscard]] std::optional<QList<FindingId>> findingsRuledBy(const Entry &entry, const QList<Entry> &entries);

/// What replay() gives, but quicker, for a record that has gained only such entries since it gave `earlier`.
[[nodiscard]] Review replayRulings(const Review &earlier, const QSet<FindingId> &ruled, const Record &record,
                                   QDate today, const Dismissals &elsewhere = {});

} // namespace gavel
