// SPDX-License-Identifier: MIT
#pragma once

#include "model/job.h"
#include "model/merge.h"
#include "model/parcel.h"
#include "model/policy.h"
#include "workflow/workspace.h"

namespace gavel {

/// Whose word counts on one change.
struct Roster {
    QList<Member> team;     ///< from the policy on the target side, read from git and never from the ledger
    QStringList authors;    ///< the members whom the forge names as the change's authors
    QStringList committers; ///< the members whose address is on one of its commits
    SnapshotId snapshot;    ///< the change's; null if there is none yet
    QStringList analysers;  ///< the reviewers that the policy runs, for which no desk can report
    QStringList strangers;  ///< the given authors who are no members

    /// Null for a stranger.
    [[nodiscard]] const Member *member(const QString &name) const;
};

/// With no change: the default branch's team, and the selected review's snapshot. `authors` are names or addresses
/// that a forge gives.
[[nodiscard]] Result<Roster> rosterFor(Workspace &workspace, const std::optional<ChangeSpec> &change,
                                       const QStringList &authors);

/// Entries that were not taken in, for one cause.
struct LeftOut {
    QString who;
    QString why;     ///< a sentence
    int entries = 0; ///< 0 for a whole file, which `who` then names
};

struct Taken {
    Merged merged; ///< of the selected review
    QList<LeftOut> leftOut;
    QStringList strangers; ///< the roster's
};

/// Merges into the selected review, which need have no cycle yet, only the decisions of people whom the roster names
/// in an entry's `arrival.voucher`. The change's authors count for nothing, its committers only where they object, and
/// some decisions only from a lead.
[[nodiscard]] Result<Taken> absorbVouched(Workspace &workspace, const Parcel &parcel, const Roster &roster,
                                          const Job &job = {});

} // namespace gavel
