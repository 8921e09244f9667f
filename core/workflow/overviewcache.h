// SPDX-License-Identifier: MIT
#pragma once

#include "workflow/overview.h"

#include <QJsonObject>

namespace gavel {

/// An overview, and the state of the ledger of which it is true.
struct NotedOverview {
    ReviewOverview overview;
    qint64 ledgerLength = 0;
    EntryId lastEntry;
    QDate day;
};

/// A file beside the store that only saves time: if it is lost, damaged or cannot be written, reviews are replayed.
/// No decision rests on it.
class OverviewCache {
public:
    explicit OverviewCache(const QString &storeDirectory);

    [[nodiscard]] std::optional<NotedOverview> find(const QString &review) const;
    void note(const NotedOverview &noted);
    void save() const;
    static void discard(const QString &storeDirectory);

private:
    QString m_path;
    QJsonObject m_reviews;
    bool m_changed = false;
};

} // namespace gavel
