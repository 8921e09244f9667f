// SPDX-License-Identifier: MIT
#pragma once

#include "model/ledger.h"
#include "workflow/history.h"

#include <QHash>
#include <QMap>

namespace gavel {

/// Puts a review's entries into words. It must be given them in order, because some are told in terms of earlier ones.
class Narration {
public:
    explicit Narration(const Review &review) : m_review(review) {}

    /// Fills in the item's wording, and the findings that it mentions.
    void tell(const Entry &entry, bool opensCycle, HistoryItem &item);

private:
    const Review &m_review;
    QHash<EntryId, QString> m_summaries;
    QHash<EntryId, EntryId> m_undoneBy;
    QMap<QString, QString> m_discovered;
};

} // namespace gavel
