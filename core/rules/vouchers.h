// SPDX-License-Identifier: MIT
#pragma once

#include "model/ledger.h"

#include <QHash>

namespace gavel {

/// How far somebody's word goes on one change. The forge names its author. A committer's address is on one of its
/// commits, where anybody can put it.
enum class Voucher { Stranger, Author, Committer, Member, Lead };

/// Why an entry from elsewhere does not count.
enum class Misgiving { Unvouched, ByAuthor, ByCommitter, NeedsLead, Backdated };

/// Whether it is what a desk sends to CI: a decision, as opposed to a snapshot, a setting or a result, which CI must
/// make for itself.
[[nodiscard]] bool isDeskDecision(const Entry &entry);

/// Whether CI takes it for that review: a desk's decision, or another review's ruling or undo. A report counts only for
/// this snapshot, and never in place of one that is made here.
[[nodiscard]] bool isWantedByCi(const Entry &entry, const QString &review, const SnapshotId &snapshot,
                                const QStringList &reviewersHere);

/// The misgivings about `offered`, which are desk decisions in replay order. `ledger` is what counts already, and
/// `vouchers` has the rank of each name in an entry's arrival.
[[nodiscard]] QHash<EntryId, Misgiving> misgivingsAbout(const QList<Entry> &offered, const QList<Entry> &ledger,
                                                        const QHash<QString, Voucher> &vouchers);

} // namespace gavel
