// SPDX-License-Identifier: MIT
#include "rules/record.h"

#include <algorithm>
#include <ranges>

namespace gavel {

Record::Record(const QList<Entry> &entries) : m_entries(entries)
{
    for (const Entry &entry : entries)
        m_byKind.at(entry.act.index()).append(&entry);
    // Newest first, because an undo that was itself undone takes nothing back.
    const auto undos = all<act::Undone>();
    for (const auto &undone : std::views::reverse(undos)) {
        if (isUndone(*undone.entry))
            continue;
        for (const EntryId &id : undone->entries)
            m_undone.insert(id);
    }
    for (const auto &opened : all<act::CycleOpened>()) {
        if (opened->snapshot.id != snapshot())
            m_cycles.append(opened);
    }

    // That a reviewer was not run in one store takes nothing from its report in another.
    const auto reports = all<act::ReportTaken>();
    for (const auto &unrun : reports) {
        const auto ranElsewhere = [&](const auto &other) {
            return other->report.state != ReportState::NotRun && other.entry->store != unrun.entry->store
                   && other->snapshot == unrun->snapshot && other->report.reviewer == unrun->report.reviewer;
        };
        if (unrun->report.state == ReportState::NotRun && std::ranges::any_of(reports, ranElsewhere))
            m_byKind[kindIndex<act::ReportTaken>()].removeOne(unrun.entry);
    }
}

SnapshotId Record::snapshot() const
{
    return m_cycles.isEmpty() ? SnapshotId() : m_cycles.last()->snapshot.id;
}

QList<SnapshotId> Record::lineage() const
{
    QList<SnapshotId> snapshots;
    for (const auto &cycle : std::views::reverse(m_cycles)) {
        snapshots.append(cycle->snapshot.id);
        if (cycle->proposal.isNull())
            break;
    }
    return snapshots;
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
