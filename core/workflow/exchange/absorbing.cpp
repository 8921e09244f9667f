// SPDX-License-Identifier: MIT
#include "workflow/exchange/absorbing.h"

#include "git/packs.h"
#include "git/snapshots.h"
#include "model/english.h"
#include "model/tr.h"
#include "rules/record.h"
#include "rules/rulings.h"
#include "workflow/context.h"
#include "workflow/exchange/settling.h"
#include "workflow/history.h"

#include <QHash>
#include <QSet>

#include <map>

namespace gavel {

using namespace Qt::StringLiterals;

namespace {

/// How a review stood at one moment.
struct Standpoint {
    std::optional<Snapshot> snapshot;
    QList<FindingId> conflicts;
    QHash<FindingId, QString> labels;
};

Result<Standpoint> standpointOf(Context &context)
{
    GAVEL_LET(const std::optional<Review> review, context.findReview());
    if (!review)
        return Standpoint();
    Standpoint standpoint{.snapshot = review->snapshot};
    for (const Dispute &dispute : review->disputes) {
        const FindingState *state = review->finding(dispute.finding);
        if (state && holdingRulings(*state).size() > 1) {
            standpoint.conflicts.append(dispute.finding);
            standpoint.labels.insert(dispute.finding, dispute.label);
        }
    }
    return standpoint;
}

Result<std::optional<Snapshot>> currentSnapshot(Context &context)
{
    GAVEL_LET(const QList<Entry> entries, context.entries());
    const auto opened = Record(entries).latest<act::CycleOpened>();
    return opened ? std::optional(opened->snapshot) : std::nullopt;
}

QList<ObjectId> treesOf(const Snapshot &snapshot)
{
    return {snapshot.baseTree, snapshot.headTree, snapshot.targetTree};
}

QStringList commitsBehind(const Snapshot &snapshot, const Repository &repository)
{
    QStringList commits{snapshot.targetCommit.hex};
    if (snapshot.targetCommit.isNull() || hasObject(repository, snapshot.targetCommit))
        commits = {snapshot.headCommit.isNull() ? snapshot.headTree.hex : snapshot.headCommit.hex};
    return commits;
}

tl::unexpected<Error> lacksCode(const Snapshot &snapshot, const Repository &repository)
{
    const QString commit = commitsBehind(snapshot, repository).first();
    const QString cause =
        Tr::tr("The review rests on code that is not here: the commit %1 and its history.").arg(commit);
    if (repository.ask({u"rev-parse"_s, u"--is-shallow-repository"_s}) == u"true"_s)
        return fail(cause, Tr::tr("Run git fetch --unshallow and try again, or ask for a self-contained file."));
    if (repository.isAdopted())
        return fail(cause, Tr::tr("Open it in a clone of its repository, or ask for a self-contained file."));
    return fail(cause, Tr::tr("Run git fetch and try again, or ask for a self-contained file."));
}

void count(Merged &merged, const Entry &entry)
{
    ++merged.arrived;
    merged.reports += std::holds_alternative<act::ReportTaken>(entry.act) ? 1 : 0;
    if (!merged.writers.contains(entry.signature.writer))
        merged.writers.append(entry.signature.writer);
}

bool isApproval(const Entry &entry)
{
    const Act &act = entry.act;
    return std::holds_alternative<act::Approved>(act) || std::holds_alternative<act::SignedOff>(act)
           || std::holds_alternative<act::GateDecided>(act) || std::holds_alternative<act::GateAnswered>(act);
}

/// One merge, from the tally of what is new to the account of what it changed.
class Absorption {
public:
    Absorption(Workspace &workspace, const CheckedParcel &parcel, const Job &job)
        : m_workspace(workspace), m_context(workspace.context()), m_parcel(parcel), m_job(job)
    {
    }

    [[nodiscard]] Result<void> merge(const Quarantine &code, MissingCode missing)
    {
        const InEnglish english;
        GAVEL_TRY(tally());
        GAVEL_TRY(m_context.store().merge(m_parcel));
        QStringList unsettled;
        for (auto &[name, part] : m_parts) {
            if (part.merged.arrived == 0)
                continue;
            m_context.select(name);
            GAVEL_LET(const std::optional<Snapshot> snapshot, currentSnapshot(m_context));
            if (snapshot && code.completes(treesOf(*snapshot)))
                unsettled.append(name);
            else if (snapshot && missing == MissingCode::Refuse)
                return lacksCode(*snapshot, m_context.repository());
            else if (snapshot)
                part.merged.toFetch = commitsBehind(*snapshot, m_context.repository());
        }
        GAVEL_TRY(stopIfCancelled(m_job));
        GAVEL_TRY(code.keep());
        for (const QString &name : std::as_const(unsettled)) {
            m_context.select(name);
            GAVEL_TRY(settleMerge(m_context, m_job));
        }
        // Within the transaction, so that entries which cannot be replayed are not kept.
        for (auto &[name, part] : m_parts)
            GAVEL_TRY(compare(part));
        return {};
    }

    [[nodiscard]] Result<QList<Merged>> account()
    {
        QList<Merged> results;
        for (auto &[name, part] : m_parts) {
            GAVEL_TRY(nameApprovals(part));
            results.append(part.merged);
        }
        return results;
    }

private:
    struct Part {
        Merged merged;
        Standpoint before;
        QSet<EntryId> arrived;
        QSet<EntryId> approvals;
        bool hasCycle = false;
    };

    Result<void> tally()
    {
        for (const CheckedParcel::Item &item : m_parcel.items()) {
            Part &part = m_parts[item.entry.review];
            part.merged.review = item.entry.review;
            GAVEL_LET(const bool known, m_context.store().holds(item.entry.id));
            if (known) {
                ++part.merged.known;
                continue;
            }
            count(part.merged, item.entry);
            part.arrived.insert(item.entry.id);
            if (isApproval(item.entry))
                part.approvals.insert(item.entry.id);
        }
        for (auto &[name, part] : m_parts) {
            if (part.merged.arrived == 0)
                continue;
            m_context.select(name);
            GAVEL_LET(part.before, standpointOf(m_context));
        }
        return {};
    }

    Result<void> compare(Part &part)
    {
        Merged &merged = part.merged;
        if (merged.arrived == 0)
            return {};
        m_context.select(merged.review);
        GAVEL_LET(const QList<Entry> entries, m_context.entries());
        for (const auto &ruled : Record(entries).all<act::Ruled>())
            merged.rulings += part.arrived.contains(ruled.entry->id) ? 1 : 0;
        GAVEL_LET(const Standpoint after, standpointOf(m_context));
        part.hasCycle = after.snapshot.has_value();
        if (!after.snapshot)
            return {};
        merged.isNew = !part.before.snapshot;
        if (part.before.snapshot && part.before.snapshot->id != after.snapshot->id)
            merged.movedTo = after.snapshot->brief();
        for (const FindingId &id : after.conflicts) {
            if (part.before.labels.contains(id))
                continue;
            merged.conflicts.append(id);
            merged.conflictLabels.append(after.labels.value(id));
        }
        const bool isOtherCode = merged.isNew || !merged.movedTo.isEmpty();
        return isOtherCode && merged.toFetch.isEmpty() ? keepSnapshot(m_context.repository(), *after.snapshot)
                                                       : Result<void>();
    }

    Result<void> nameApprovals(Part &part)
    {
        if (part.approvals.isEmpty() || !part.hasCycle)
            return {};
        m_context.select(part.merged.review);
        GAVEL_LET(const QList<HistoryItem> items, history(m_workspace));
        for (const HistoryItem &item : items) {
            if (part.approvals.contains(item.id) && !item.undone)
                part.merged.approvals.append(
                    {item.summary, item.signature.writer, item.arrival.value_or(Arrival()).voucher});
        }
        return {};
    }

    Workspace &m_workspace;
    Context &m_context;
    const CheckedParcel &m_parcel;
    const Job &m_job;
    std::map<QString, Part> m_parts;
};

/// Unlike Context::transact(), this makes no review the branch's default.
Result<void> transactAside(Context &context, const std::function<Result<void>()> &work)
{
    const QString selected = context.name();
    Result<void> outcome = context.store().transact(work);
    if (!outcome)
        context.select({}); // forgets the entries that were rolled back
    context.select(selected);
    return outcome;
}

} // namespace

Result<QList<Merged>> absorbChecked(Workspace &workspace, const CheckedParcel &parcel, const QList<QByteArray> &packs,
                                    MissingCode missing, const Job &job)
{
    Context &context = workspace.context();
    if (!packs.isEmpty())
        job.report(Tr::tr("Checking the code"));
    GAVEL_LET(const Quarantine code, Quarantine::of(context.repository(), packs, job));
    job.report(Tr::tr("Merging the ledgers"));
    Absorption absorption(workspace, parcel, job);
    GAVEL_TRY(transactAside(context, [&] { return absorption.merge(code, missing); }));
    const auto selection = context.keepSelection();
    return absorption.account();
}

Result<QList<Merged>> absorbParcel(Workspace &workspace, const Parcel &parcel, MissingCode missing, const Job &job)
{
    GAVEL_LET(const CheckedParcel checked, CheckedParcel::of(parcel));
    return absorbChecked(workspace, checked, parcel.packs, missing, job);
}

Result<QStringList> settleReview(Workspace &workspace, const QString &review, const Job &job)
{
    Context &context = workspace.context();
    QStringList toFetch;
    GAVEL_TRY(transactAside(context, [&]() -> Result<void> {
        const InEnglish english;
        context.select(review);
        GAVEL_LET(const std::optional<Snapshot> snapshot, currentSnapshot(context));
        if (!snapshot)
            return {};
        if (hasTrees(context.repository(), treesOf(*snapshot)))
            return keepSnapshot(context.repository(), *snapshot).and_then([&] { return settleMerge(context, job); });
        toFetch = commitsBehind(*snapshot, context.repository());
        return {};
    }));
    return toFetch;
}

Merged mergedInto(const QString &review, const QList<Merged> &results)
{
    const auto own = std::ranges::find(results, review, &Merged::review);
    Merged merged = own == results.end() ? Merged{.review = review} : *own;
    for (const Merged &other : results) {
        if (other.review == review)
            continue;
        merged.arrived += other.arrived;
        merged.known += other.known;
        merged.rulings += other.rulings;
        merged.writers += other.writers;
    }
    merged.writers.removeDuplicates();
    return merged;
}

} // namespace gavel
