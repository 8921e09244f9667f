// SPDX-License-Identifier: MIT
#pragma once

#include "git/repository.h"
#include "model/review.h"
#include "store/store.h"

#include <QScopeGuard>

#include <limits>

namespace gavel {

/// What the use cases work with: the repository, its store, and the selected review's ledger.
class Context {
public:
    Context(Repository repository, std::unique_ptr<Store> store, Channel channel);

    [[nodiscard]] const Repository &repository() const { return m_repository; }
    [[nodiscard]] Store &store() const { return *m_store; }
    /// Ends the context's use.
    void closeStore() { m_store.reset(); }
    [[nodiscard]] const QString &name() const { return m_name; }
    void select(const QString &name);
    /// A guard that selects this review again when it goes.
    [[nodiscard]] auto keepSelection()
    {
        return qScopeGuard([this, name = m_name] { select(name); });
    }
    [[nodiscard]] Result<void> rememberSelection();
    /// What an act would be signed with now.
    [[nodiscard]] Signature signature();

    /// The review's entries in replay order, up to date, with the bulk that a replay needs.
    [[nodiscard]] Result<QList<Entry>> entries();
    /// Empty if the review has no cycle yet.
    [[nodiscard]] Result<std::optional<Review>> findReview();
    [[nodiscard]] Result<Review> review();
    /// What replayOutline() gives, at least. Saves a replay.
    [[nodiscard]] Result<Review> outline();
    /// A review that is right about those findings, though it may lack the latest rulings on others. Saves a replay.
    [[nodiscard]] Result<Review> reviewAsTo(const QList<FindingId> &findings);
    /// The review as it would be with one more act.
    [[nodiscard]] Result<Review> reviewAfter(Act act);

    /// Runs `work` as the store's only writer, so what it reads stays true until it ends. All of its acts are kept,
    /// or none.
    [[nodiscard]] Result<void> transact(const std::function<Result<void>()> &work);
    /// The same for recording what was done outside the write lock. Fails if another program has opened a new cycle
    /// since.
    [[nodiscard]] Result<void> transactOn(const SnapshotId &snapshot, const std::function<Result<void>()> &work);
    /// The same for work that starts from the review as it stands. Gives the review after it.
    [[nodiscard]] Result<Review> change(const std::function<Result<void>(const Review &)> &work);
    /// Only within one of those.
    [[nodiscard]] Result<void> append(Act act);
    [[nodiscard]] Result<void> append(PackedAct packed);
    /// The entry that append() last wrote.
    [[nodiscard]] const EntryId &lastAppended() const { return m_lastAppended; }

    /// Keeps a sentence for the user about something that they did not ask for.
    void notify(const QString &notice) { m_notices.append(notice); }
    /// The same for a trouble that lasts, and would otherwise be told at every poll.
    void notifyOnce(const QString &notice)
    {
        if (std::exchange(m_lasting, notice) != notice)
            notify(notice);
    }
    [[nodiscard]] QStringList takeNotices() { return std::exchange(m_notices, {}); }

private:
    [[nodiscard]] Result<void> catchUp();
    [[nodiscard]] Result<void> loadBulks();
    /// Keeps of the derived review what this new entry leaves true.
    void outdate(const Entry &entry);

    void forget();

    Repository m_repository;
    std::unique_ptr<Store> m_store;
    Channel m_channel;
    QString m_writer;
    QString m_name;
    QStringList m_notices;
    QString m_lasting;

    QList<Entry> m_entries;
    QList<Entry> m_otherRulings; ///< of the repository's other reviews
    QList<Entry> m_fileGate;     ///< about artifacts that have no review
    QSet<EntryId> m_withBulk;
    qint64 m_length = 0;
    EntryId m_lastAppended;
    bool m_mayLackBulk = false;
    bool m_remembered = false;      ///< the selection, since it was made
    std::optional<Review> m_review; ///< of m_entries on m_reviewDay, but for the rulings in m_ruled
    std::optional<QSet<FindingId>>
        m_ruled; ///< set while there are such rulings, or comments: the findings that they are about
    QDate m_reviewDay;
};

/// A review's entries straight from the store: in replay order, and without their bulk.
[[nodiscard]] Result<QList<Entry>> entriesOf(const Store &store, const QString &review,
                                             qint64 toLength = std::numeric_limits<qint64>::max());

/// In UTC, by which suppressions and rulings expire.
[[nodiscard]] QDate today();

/// The error that ends a cancelled call.
[[nodiscard]] Result<void> stopIfCancelled(const Job &job);

} // namespace gavel
