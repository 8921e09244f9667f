// SPDX-License-Identifier: MIT
#include "workflow/context.h"

#include "git/branches.h"
#include "model/tr.h"
#include "rules/gatestate.h"
#include "rules/replay.h"

#include <algorithm>

namespace gavel {

Context::Context(Repository repository, std::unique_ptr<Store> store, Channel channel)
    : m_repository(std::move(repository)), m_store(std::move(store)), m_channel(channel)
{
}

void Context::select(const QString &name)
{
    if (name != m_name)
        forget();
    m_name = name;
}

Result<void> Context::rememberSelection()
{
    if (m_name == fileGateName)
        return {};
    return m_store->setLastReview(currentBranch(m_repository), m_name);
}

Result<QList<Entry>> Context::entries()
{
    GAVEL_TRY(catchUp());
    return m_entries;
}

Result<std::optional<Review>> Context::findReview()
{
    GAVEL_TRY(catchUp());
    if (!m_review || m_reviewDay != today()) {
        const Record record(m_entries);
        m_reviewDay = today();
        m_review = record.cycles().isEmpty() ? std::nullopt
                                             : std::optional(replay(record, m_reviewDay, Dismissals(m_otherRulings)));
        if (m_review)
            m_review->gate.files = gateVerdictsOf(m_fileGate);
    }
    return m_review;
}

Result<Review> Context::review()
{
    GAVEL_LET(std::optional<Review> found, findReview());
    if (found)
        return std::move(*found);
    GAVEL_LET(const QStringList names, m_store->reviewNames());
    return fail(Tr::tr("There is no review called \"%1\" in this repository.").arg(m_name),
                names.isEmpty() ? Tr::tr("Start one with gavel review.")
                                : Tr::tr("Start it, or choose one of: %1.").arg(names.mid(0, 8).join(u", "_s)));
}

Result<Review> Context::reviewAfter(Act act)
{
    GAVEL_TRY(review());
    QList<Entry> imagined = m_entries;
    imagined.append({.id = {u"0"_s}, .review = m_name, .signature = signature(), .act = std::move(act)});
    return replay(Record(imagined), today(), Dismissals(m_otherRulings));
}

Result<void> Context::transact(const std::function<Result<void>()> &work)
{
    Result<void> outcome = m_store->transact([&] { return work().and_then([&] { return rememberSelection(); }); });
    if (!outcome)
        forget();
    return outcome;
}

Result<void> Context::transactOn(const SnapshotId &snapshot, const std::function<Result<void>()> &work)
{
    return transact([&]() -> Result<void> {
        GAVEL_TRY(catchUp());
        if (Record(m_entries).snapshot() != snapshot)
            return fail(Tr::tr("The review moved on to another snapshot while this was running."),
                        Tr::tr("Run it again."));
        return work();
    });
}

Result<Review> Context::change(const std::function<Result<void>(const Review &)> &work)
{
    GAVEL_TRY(transact([&] { return review().and_then(work); }));
    return review();
}

Result<void> Context::append(Act act)
{
    GAVEL_TRY(catchUp());
    GAVEL_LET(Entry entry, m_store->append(m_name, signature(), std::move(act)));
    GAVEL_LET(m_length, m_store->length());
    m_withBulk.insert(entry.id);
    m_entries.append(std::move(entry));
    m_review.reset();
    return {};
}

Result<void> Context::catchUp()
{
    GAVEL_LET(const qint64 length, m_store->length());
    GAVEL_LET(const QList<Entry> arrived, m_store->entries(m_name, m_length, length));
    GAVEL_LET(const QList<Entry> elsewhere, m_store->rulingsOutside(m_name, m_length, length));
    GAVEL_LET(const QList<Entry> gated, m_store->entries(fileGateName.toString(), m_length, length));
    m_length = length;
    if (!arrived.isEmpty() || !elsewhere.isEmpty() || !gated.isEmpty()) {
        m_fileGate += gated;
        std::ranges::sort(m_fileGate, replaysBefore);
        m_otherRulings += elsewhere;
        std::ranges::sort(m_otherRulings, replaysBefore);
        m_entries += arrived;
        std::ranges::sort(m_entries, replaysBefore);
        m_review.reset();
    }
    const QSet<EntryId> missing = Record(m_entries).entriesWithLiveBulk() - m_withBulk;
    if (missing.isEmpty())
        return {}; // writing to the list would copy it away from those who share it
    for (Entry &entry : m_entries) {
        if (missing.contains(entry.id))
            GAVEL_TRY(m_store->loadBulk(entry));
    }
    m_withBulk += missing;
    return {};
}

Signature Context::signature()
{
    if (m_writer.isEmpty())
        m_writer = m_repository.userName();
    return {m_writer, QDateTime::currentDateTimeUtc(), m_channel};
}

void Context::forget()
{
    m_entries.clear();
    m_otherRulings.clear();
    m_fileGate.clear();
    m_withBulk.clear();
    m_length = 0;
    m_review.reset();
}

QDate today()
{
    return QDateTime::currentDateTimeUtc().date();
}

Result<void> stopIfCancelled(const Job &job)
{
    if (job.isCancelled())
        return fail(Tr::tr("Cancelled."), Tr::tr("Steps that had finished are kept."));
    return {};
}

} // namespace gavel
