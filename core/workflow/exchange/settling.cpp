// SPDX-License-Identifier: MIT
#include "workflow/exchange/settling.h"

#include "evidence/tracking.h"
#include "git/diff.h"
#include "git/packs.h"
#include "rules/kinship.h"
#include "rules/record.h"
#include "workflow/gatekeeper/crossvalidation.h"
#include "workflow/snapshotreader.h"

#include <QSet>

#include <map>
#include <ranges>

namespace gavel {

namespace {

/// The findings that the current cycle lacks, by the snapshot in which they are anchored.
class Strays {
public:
    explicit Strays(const Record &record)
    {
        for (const Finding &finding : record.cycles().last()->bulk.carried)
            hold(finding);
        for (const auto &taken : record.currentReports()) {
            for (const Finding &finding : taken->bulk.findings)
                hold(finding);
        }
    }

    [[nodiscard]] bool holds(const FindingId &id) const { return m_ids.contains(id); }
    [[nodiscard]] const std::map<SnapshotId, QList<Finding>> &bySnapshot() const { return m_strays; }

    void offer(const Finding &finding, const SnapshotId &snapshot)
    {
        if (holds(finding.id))
            return;
        // Hashing every finding is slow, and most merges have no strays.
        for (const Finding *held : std::exchange(m_unhashed, {}))
            m_kins.insert(kinOf(*held));
        const ContentHash kin = kinOf(finding);
        if (!finding.byPerson && m_kins.contains(kin))
            return;
        m_ids.insert(finding.id);
        m_kins.insert(kin);
        m_strays[snapshot].append(finding);
    }

private:
    void hold(const Finding &finding)
    {
        m_ids.insert(finding.id);
        if (!finding.gone)
            m_unhashed.append(&finding);
    }

    QSet<FindingId> m_ids;
    QSet<ContentHash> m_kins;
    QList<const Finding *> m_unhashed;
    std::map<SnapshotId, QList<Finding>> m_strays;
};

/// What somebody has upheld or disputed on this snapshot does not go with a report that another's replaces.
QSet<FindingId> beforeSomebody(const Record &record, const Strays &strays)
{
    QSet<FindingId> findings;
    for (const auto &ruled : record.all<act::Ruled>()) {
        const RulingKind kind = ruled->decision.kind;
        const bool keeps = kind == RulingKind::Uphold || kind == RulingKind::Regrade || kind == RulingKind::Dispute;
        for (const FindingRef &finding : ruled->findings) {
            if (keeps && finding.raisedIn == record.snapshot() && !strays.holds(finding.id))
                findings.insert(finding.id);
            else if (!ruled->replaces.isEmpty())
                findings.remove(finding.id);
        }
    }
    return findings;
}

/// A reviewer's findings stand until it has run in full again.
Result<void> offerReported(Strays &strays, const Record &record, const Store &store)
{
    QSet<QString> superseded;
    QSet<EntryId> current;
    for (const auto &taken : record.currentReports()) {
        current.insert(taken.entry->id);
        if (taken->report.state == ReportState::Complete)
            superseded.insert(taken->report.reviewer);
    }
    const QSet<FindingId> wanted = beforeSomebody(record, strays);
    const auto reports = record.all<act::ReportTaken>();
    for (const auto &taken : std::views::reverse(reports)) {
        const bool stands = !superseded.contains(taken->report.reviewer);
        if (current.contains(taken.entry->id)
            || (!stands && (wanted.isEmpty() || taken->snapshot != record.snapshot())))
            continue;
        Entry loaded = *taken.entry;
        GAVEL_TRY(store.loadBulk(loaded));
        for (const Finding &finding : std::as_const(std::get<act::ReportTaken>(loaded.act).bulk.findings)) {
            if (stands || wanted.contains(finding.id))
                strays.offer(finding, taken->snapshot);
        }
        if (taken->report.state == ReportState::Complete)
            superseded.insert(taken->report.reviewer);
    }
    return {};
}

void offerAdded(Strays &strays, const Record &record)
{
    for (const auto &added : record.all<act::FindingAdded>()) {
        if (added->finding.raisedIn != record.snapshot())
            strays.offer(added->finding, added->finding.raisedIn);
    }
}

Result<QList<Finding>> placed(QList<Finding> findings, const SnapshotId &from, const Record &record,
                              const Repository &repository)
{
    if (from == record.snapshot())
        return findings;
    const auto &cycles = record.cycles();
    const auto source = std::ranges::find(cycles, from, [](const auto &cycle) { return cycle->snapshot.id; });
    if (source == cycles.end() || !hasTrees(repository, {(*source)->snapshot.baseTree, (*source)->snapshot.headTree})) {
        for (Finding &finding : findings)
            finding = RecordedFinding{.finding = &finding, .unplaced = true}.toFinding();
        return findings;
    }
    const Snapshot &then = (*source)->snapshot;
    const Snapshot &now = cycles.last()->snapshot;
    GAVEL_LET(const Change change, diffTrees(repository, then.baseTree, then.headTree));
    const SnapshotReader before(repository, then, change);
    const SnapshotReader after(repository, now, cycles.last()->bulk.change);
    findings = carryForward(std::move(findings), before.trees(), after.trees());
    GAVEL_TRY(before.status());
    GAVEL_TRY(after.status());
    return findings;
}

QList<FindingId> idsOf(const QList<Finding> &findings)
{
    QList<FindingId> ids;
    std::ranges::transform(findings, std::back_inserter(ids), &Finding::id);
    return ids;
}

Result<void> carryOver(Context &context)
{
    GAVEL_LET(const QList<Entry> entries, context.entries());
    const Record record(entries);
    Strays strays(record);
    GAVEL_TRY(offerReported(strays, record, context.store()));
    offerAdded(strays, record);

    QList<FindingId> ids;
    for (const auto &[snapshot, findings] : strays.bySnapshot())
        ids += idsOf(findings);
    const auto last = record.latestOnSnapshot<act::CarriedOver>();
    if (ids == (last ? idsOf(last->findings) : QList<FindingId>()))
        return {};

    act::CarriedOver carried{.snapshot = record.snapshot()};
    for (const auto &[snapshot, findings] : strays.bySnapshot()) {
        GAVEL_LET(const QList<Finding> here, placed(findings, snapshot, record, context.repository()));
        carried.findings += here;
    }
    return context.append(std::move(carried));
}

/// A stored ledger may note a new commit of the same code without its change. Behind another writer's snapshot, such
/// a note would open a cycle in which nothing has changed.
Result<void> dropHollowCycles(Context &context)
{
    while (true) {
        GAVEL_LET(const QList<Entry> entries, context.entries());
        const Record record(entries);
        const auto cycle = record.cycles().last();
        if (record.cycles().size() == 1 || !cycle->bulk.change.files.isEmpty()
            || cycle->snapshot.baseTree == cycle->snapshot.headTree)
            return {};
        // A hub may have refused this before, and would again.
        const bool wasTried = std::ranges::any_of(entries, [&](const Entry &entry) {
            const auto *undone = std::get_if<act::Undone>(&entry.act);
            return undone && undone->entries.contains(cycle.entry->id);
        });
        if (wasTried)
            return {};
        GAVEL_TRY(context.append(act::Undone{{cycle.entry->id}}));
    }
}

} // namespace

Result<void> settleMerge(Context &context, const Job &job)
{
    GAVEL_TRY(dropHollowCycles(context));
    GAVEL_TRY(carryOver(context));
    return crossValidate(context, job);
}

} // namespace gavel
