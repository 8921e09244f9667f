// SPDX-License-Identifier: MIT
#pragma once

#include "model/ledger.h"

#include <QSet>

namespace gavel {

/// An act together with its entry.
template <class A>
struct Recorded {
    const Entry *entry = nullptr;

    const A *operator->() const { return std::get_if<A>(&entry->act); }
    explicit operator bool() const { return entry != nullptr; }
    /// Whether this comes later in the replay. Anything comes after nothing.
    template <class B>
    [[nodiscard]] bool isAfter(const Recorded<B> &other) const
    {
        return entry && (!other || entry > other.entry);
    }
};

/// One review's entries, without those that were undone. It points into the list, which must be in replay order.
class Record {
public:
    explicit Record(const QList<Entry> &entries);

    [[nodiscard]] const QList<Entry> &entries() const { return m_entries; }
    [[nodiscard]] bool isUndone(const Entry &entry) const { return m_undone.contains(entry.id); }

    template <class A>
    [[nodiscard]] QList<Recorded<A>> all() const
    {
        QList<Recorded<A>> found;
        for (const Entry *entry : m_byKind[kindIndex<A>()]) {
            if (!isUndone(*entry))
                found.append({entry});
        }
        return found;
    }

    template <class A>
    [[nodiscard]] Recorded<A> latest() const
    {
        const QList<Recorded<A>> found = all<A>();
        return found.isEmpty() ? Recorded<A>() : found.last();
    }

    /// The latest such act about the current snapshot.
    template <class A>
    [[nodiscard]] Recorded<A> latestOnSnapshot() const
    {
        Recorded<A> latest;
        for (const Recorded<A> &act : all<A>()) {
            if (act->snapshot == snapshot())
                latest = act;
        }
        return latest;
    }

    /// Oldest first. Writers who each opened the same snapshot opened one cycle.
    [[nodiscard]] const QList<Recorded<act::CycleOpened>> &cycles() const { return m_cycles; }
    /// Null if there is no cycle.
    [[nodiscard]] SnapshotId snapshot() const;
    /// The current snapshot, and then those that differ from it only by approved patches, newest first.
    [[nodiscard]] QList<SnapshotId> lineage() const;
    /// Each reviewer's latest report on the current snapshot.
    [[nodiscard]] QList<Recorded<act::ReportTaken>> currentReports() const;
    /// The entries whose bulk a replay reads.
    [[nodiscard]] QSet<EntryId> entriesWithLiveBulk() const;

private:
    template <class A, std::size_t index = 0>
    static constexpr std::size_t kindIndex()
    {
        if constexpr (std::same_as<A, std::variant_alternative_t<index, Act>>)
            return index;
        else
            return kindIndex<A, index + 1>();
    }

    const QList<Entry> &m_entries;
    std::array<QList<const Entry *>, std::variant_size_v<Act>> m_byKind;
    QSet<EntryId> m_undone;
    QList<Recorded<act::CycleOpened>> m_cycles;
};

} // namespace gavel
