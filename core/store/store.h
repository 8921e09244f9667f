// SPDX-License-Identifier: MIT
#pragma once

#include "model/audit.h"
#include "model/ledger.h"
#include "model/parcel.h"
#include "model/result.h"

#include <functional>
#include <memory>

namespace gavel {

class CheckedParcel;
class Database;

/// These two are ready to be stored. Making a large one is the costly part, and any thread can do it.
struct PackedBytes {
    ContentHash hash;
    QByteArray compressed;

    [[nodiscard]] static PackedBytes of(const QByteArray &bytes);
};

struct PackedAct {
    explicit PackedAct(Act whole);

    Act act;
    std::optional<PackedBytes> bulk;
};

/// A repository's ledger and raw reports, and this user's few local choices, in SQLite. For one thread.
class Store {
public:
    /// Opens or makes the store in `directory`, and migrates it.
    [[nodiscard]] static Result<std::unique_ptr<Store>> open(const QString &directory);
    ~Store();

    /// Names this store's chain. A copied store has the same id, so only `arrival` tells what was written here.
    [[nodiscard]] const QString &id() const { return m_id; }

    /// Runs `work` as the only writer, and keeps what it appended only if it succeeds. Calls may nest.
    [[nodiscard]] Result<void> transact(const std::function<Result<void>()> &work);

    [[nodiscard]] Result<Entry> append(const QString &review, const Signature &signature, Act act);
    [[nodiscard]] Result<Entry> append(const QString &review, const Signature &signature, PackedAct packed);
    /// Where the ledger ends. It grows with every entry.
    [[nodiscard]] Result<qint64> length() const;
    /// A review's entries that arrived while the ledger grew from one length to another, without their bulk.
    [[nodiscard]] Result<QList<Entry>> entries(const QString &review, qint64 fromLength, qint64 toLength) const;
    /// The same for the rulings and undos of all other reviews.
    [[nodiscard]] Result<QList<Entry>> rulingsOutside(const QString &review, qint64 fromLength, qint64 toLength) const;
    /// The notes on personas of every review, and the undos that may take them back.
    [[nodiscard]] Result<QList<Entry>> personaNotes() const;
    [[nodiscard]] Result<void> loadBulk(Entry &entry) const;
    /// Reads several side by side.
    [[nodiscard]] Result<void> loadBulks(const QList<Entry *> &entries) const;
    /// Those that have a cycle, most recently written first.
    [[nodiscard]] Result<QStringList> reviewNames() const;
    /// Not if it has been pruned.
    [[nodiscard]] Result<bool> holds(const EntryId &entry) const;

    /// Entries as they are stored, in the order in which they came: of all reviews, of one, or those of the ids that
    /// are here.
    [[nodiscard]] Result<QList<SealedEntry>> sealedAfter(qint64 position, int limit) const;
    [[nodiscard]] Result<QList<SealedEntry>> sealedOf(const QString &review) const;
    [[nodiscard]] Result<QList<SealedEntry>> sealed(const QList<EntryId> &ids) const;
    /// Its bulk, and the raw reports that it refers to.
    [[nodiscard]] Result<Blobs> blobsOf(const SealedEntry &entry) const;
    /// Adds the entries that are not here yet, all or none, and gives their ids. One that came unvouched before gains
    /// its voucher.
    [[nodiscard]] Result<QList<EntryId>> merge(const CheckedParcel &parcel);

    /// Removes a review's entries, findings and reports, all but the entries' ids. Merging them again brings them back.
    [[nodiscard]] Result<void> prune(const QStringList &reviews);
    /// The ids that are left of a pruned review.
    [[nodiscard]] Result<QList<EntryId>> prunedOf(const QString &review) const;
    /// Whether entries may have been pruned or brought back since the ledger had that length.
    [[nodiscard]] Result<bool> wasReshapedSince(qint64 length) const;
    /// Gives the room of what was removed back to the disk, if no other program is in the way.
    void compact();

    /// Checks each entry against its id, its bulk, its raw report and its predecessor, and that the newest one
    /// is still there, as is one whose id starts with `expected`.
    [[nodiscard]] Result<LedgerAudit> audit(const QString &expected) const;

    [[nodiscard]] Result<void> keepRawReport(const PackedBytes &report);
    [[nodiscard]] Result<QByteArray> rawReport(const ContentHash &hash) const;

    [[nodiscard]] Result<bool> isTrusted(const ContentHash &commands) const;
    [[nodiscard]] Result<void> trust(const ContentHash &commands);

    /// Where a reviewer's paths start; empty if the user has not said.
    [[nodiscard]] Result<QString> reportFolder(const QString &reviewer) const;
    [[nodiscard]] Result<void> setReportFolder(const QString &reviewer, const QString &folder);

    /// Empty if none has been used on that branch.
    [[nodiscard]] Result<QString> lastReview(const QString &branch) const;
    [[nodiscard]] Result<void> setLastReview(const QString &branch, const QString &review);

    /// This machine's own notes, which are no part of the ledger. A missing value is null, and a null one removes it.
    [[nodiscard]] Result<QByteArray> localValue(const QString &space, const QString &key) const;
    [[nodiscard]] Result<QHash<QString, QByteArray>> localValues(const QString &space) const;
    [[nodiscard]] Result<void> setLocalValue(const QString &space, const QString &key, const QByteArray &value);
    [[nodiscard]] Result<void> clearLocalValues(const QString &space);

private:
    Store(std::unique_ptr<Database> database, QString id);

    [[nodiscard]] Result<QByteArray> packedBulk(const EntryId &entry) const;
    [[nodiscard]] Result<QByteArray> storedBulk(const EntryId &entry) const;
    [[nodiscard]] Result<void> verifyAttachments(const Entry &entry, const ContentHash &bulk) const;
    [[nodiscard]] Result<void> markReshaped();
    /// False if the entry was not pruned here.
    [[nodiscard]] Result<bool> restore(const SealedEntry &sealed, const QString &kind);
    [[nodiscard]] QString headPath() const;
    [[nodiscard]] EntryId notedHead() const;
    void noteHead(const EntryId &newest) const;

    std::unique_ptr<Database> m_database;
    QString m_id;
    int m_depth = 0;   ///< of nested transactions
    EntryId m_unnoted; ///< the newest entry of the running transaction
};

} // namespace gavel
