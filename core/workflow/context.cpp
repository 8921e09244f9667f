// SPDX-License-Identifier: MIT
#include "workflow/context.h"

#include "git/branches.h"
#include "model/english.h"
#include "model/tr.h"
#include "rules/gatestate.h"
#include "rules/replay.h"

#include <algorithm>

namespace gavel {

namespace {

void addInReplayOrder(QList<Entry> &entries, QList<Entry> more)
{
    if (more.isEmpty())
        return;
    std::ranges::sort(more, replaysBefore);
    const bool follow = entries.isEmpty() || replaysBefore(entries.constLast(), more.constFirst());
    const qsizetype known = entries.size();
    entries += more;
    if (!follow)
        std::ranges::inplace_merge(entries, entries.begin() + known, replaysBefore);
}

} // namespace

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
    GAVEL_TRY(m_store->setLastReview(currentBranch(m_repository), m_name));
    m_remembered = true;
    return {};
}

Result<QList<Entry>> Context::entries()
{
    GAVEL_TRY(catchUp());
    return m_entries;
}

Result<std::optional<Review>> Context::findReview()
{
    const InEnglish english;
    GAVEL_TRY(catchUp());
    if (m_review && !m_ruled && m_reviewDay == today())
        return m_review;

    const Record record(m_entries);
    const Dismissals elsewhere(m_otherRulings);
    if (m_review && m_reviewDay == today()) {
        m_review = replayRulings(*m_review, *m_ruled, record, m_reviewDay, elsewhere);
    } else {
        m_reviewDay = today();
        m_review = record.cycles().isEmpty() ? std::nullopt : std::optional(replay(record, m_reviewDay, elsewhere));
    }
    m_ruled.reset();
    if (m_review)
        m_review->gate.files = gateVerdictsOf(m_fileGate);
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

Result<Review> Context::outline()
{
    const InEnglish english;
    GAVEL_TRY(catchUp());
    const Record record(m_entries);
    return record.cycles().isEmpty() ? review() : replayOutline(record);
}

Result<Review> Context::reviewAsTo(const QList<FindingId> &findings)
{
    GAVEL_TRY(catchUp());
    const auto isRuled = [this](const FindingId &id) { return m_ruled && m_ruled->contains(id); };
    if (m_review && m_reviewDay == today() && std::ranges::none_of(findings, isRuled))
        return *m_review;
    return review();
}

Result<Review> Context::reviewAfter(Act act)
{
    const InEnglish english;
    GAVEL_LET(const Review now, review());
    QList<Entry> imagined = m_entries;
    imagined.append({.id = {u"0"_s}, .review = m_name, .signature = signature(), .act = std::move(act)});
    const Record record(imagined);
    const Dismissals elsewhere(m_otherRulings);
    if (const auto ruled = findingsRuledBy(imagined.constLast(), imagined))
        return replayRulings(now, {ruled->begin(), ruled->end()}, record, today(), elsewhere);
    return replay(record, today(), elsewhere);
}

Result<void> Context::transact(const std::function<Result<void>()> &work)
{
    const InEnglish english;
    // Asking git for the branch costs more than a ruling does, so a run of rulings asks once.
    const auto remember = [this] { return m_remembered && m_review ? Result<void>() : rememberSelection(); };
    // That comes first, because starting a program gets costly once the work has filled the memory.
    const qint64 length = m_length;
    Result<void> outcome = m_store->transact([&] {
        Result<void> done = remember().and_then(work);
        return m_repository.takeMishap().and_then([&] { return std::move(done); });
    });
    if (!outcome) {
        m_writer.clear();
        m_remembered = false;
    }
    if (!outcome && m_length != length)
        forget();
    return outcome;
}

Result<void> Context::transactOn(const SnapshotId &snapshot, const std::function<Result<void>()> &work)
{
    return transact([&]() -> Result<void> {
        GAVEL_TRY(catchUp());
        if (m_entries.isEmpty() && !snapshot.isNull())
            return fail(Tr::tr("The review was removed while this was running."));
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
    return append(PackedAct(std::move(act)));
}

Result<void> Context::append(PackedAct packed)
{
    GAVEL_TRY(catchUp());
    GAVEL_LET(Entry entry, m_store->append(m_name, signature(), std::move(packed)));
    GAVEL_LET(m_length, m_store->length());
    m_withBulk.insert(entry.id);
    m_lastAppended = entry.id;
    outdate(m_entries.emplace_back(std::move(entry)));
    return {};
}

Result<void> Context::catchUp()
{
    GAVEL_LET(const qint64 length, m_store->length());
    if (length != m_length) {
        GAVEL_LET(const bool reshaped, m_length > 0 ? m_store->wasReshapedSince(m_length) : false);
        if (reshaped)
            forget();
        GAVEL_LET(const QList<Entry> arrived, m_store->entries(m_name, m_length, length));
        GAVEL_LET(const QList<Entry> elsewhere, m_store->rulingsOutside(m_name, m_length, length));
        GAVEL_LET(const QList<Entry> gated, m_store->entries(fileGateName.toString(), m_length, length));
        m_length = length;
        addInReplayOrder(m_fileGate, gated);
        addInReplayOrder(m_otherRulings, elsewhere);
        addInReplayOrder(m_entries, arrived);
        if (!elsewhere.isEmpty() || !gated.isEmpty())
            m_review.reset();
        for (const Entry &entry : arrived)
            outdate(entry);
    }
    return m_mayLackBulk ? loadBulks() : Result<void>();
}

Result<void> Context::loadBulks()
{
    const QSet<EntryId> missing = Record(m_entries).entriesWithLiveBulk() - m_withBulk;
    // Writing to the list copies it away from those who share it.
    if (!missing.isEmpty()) {
        QList<Entry *> entries;
        for (Entry &entry : m_entries) {
            if (missing.contains(entry.id))
                entries.append(&entry);
        }
        GAVEL_TRY(m_store->loadBulks(entries));
        m_withBulk += missing;
    }
    m_mayLackBulk = false;
    return {};
}

void Context::outdate(const Entry &entry)
{
    const auto ruled = m_review ? findingsRuledBy(entry, m_entries) : std::nullopt;
    // A ruling on a finding that is not raised here may pass to its heir.
    const auto isRaised = [this](const FindingId &id) {
        const FindingState *state = m_review->finding(id);
        return state && !state->finding.gone;
    };
    if (!ruled || !std::ranges::all_of(*ruled, isRaised)) {
        m_review.reset();
        m_mayLackBulk = true;
        return;
    }
    if (!m_ruled)
        m_ruled.emplace();
    for (const FindingId &id : *ruled)
        m_ruled->insert(id);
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
    m_remembered = false;
}

Result<QList<Entry>> entriesOf(const Store &store, const QString &review, qint64 toLength)
{
    GAVEL_LET(QList<Entry> entries, store.entries(review, 0, toLength));
    std::ranges::sort(entries, replaysBefore);
    return entries;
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
