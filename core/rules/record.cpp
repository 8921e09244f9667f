// SPDX-License-Identifier: MIT
#include "rules/record.h"

#include <algorithm>

namespace gavel {

bool replaysBefore(const Entry &first, const Entry &second)
{
    return first.time != second.time ? first.time < second.time : first.id < second.id;
}

Record::Record(const QList<Entry> &entries) : m_entries(entries)
{
    for (const auto &undone : all<act::Undone>()) {
        for (const EntryId &id : undone->entries)
            m_undone.insert(id);
    }
    for (const auto &opened : all<act::CycleOpened>()) {
        if (opened->snapshot.id != snapshot())
            m_cycles.append(opened);
    }
}

SnapshotId Record::snapshot() const
{
    return m_cycles.isEmpty() ? SnapshotId() : m_cycles.last()->snapshot.id;
}

QList<Recorded<act::ReportTaken>> Record::currentReports() const
{
    QList<Recorded<act::ReportTaken>> reports;
    for (const auto &taken : all<act::ReportTaken>()) {
        if (taken->snapshot != snapshot())
            continue;
        const auto earlier = std::ranges::find(reports, taken->report.reviewer,
                                               [](const auto &other) { return other->report.reviewer; });
        if (earlier == reports.end())
            reports.append(taken);
        else
            *earlier = taken;
    }
    return reports;
}

QSet<EntryId> Record::entriesWithLiveBulk() const
{
    QSet<EntryId> ids;
    if (!m_cycles.isEmpty())
        ids.insert(m_cycles.last().entry->id);
    if (const auto validated = latestOnSnapshot<act::CrossValidated>())
        ids.insert(validated.entry->id);
    for (const auto &taken : currentReports())
        ids.insert(taken.entry->id);
    return ids;
}

} // namespace gavel
