// SPDX-License-Identifier: MIT
#pragma once

#include "model/job.h"
#include "model/ledger.h"
#include "model/merge.h"
#include "model/parcel.h"
#include "workflow/workspace.h"

namespace gavel {

/// All of the selected review, and those rulings of other reviews that bear on its findings, so that the receiver
/// comes to the same answers.
[[nodiscard]] Result<QList<SealedEntry>> entriesToShare(Workspace &workspace);

/// Those entries with their blobs, and without code.
[[nodiscard]] Result<Parcel> gatherParcel(Workspace &workspace, const QList<SealedEntry> &entries);

enum class MissingCode {
    Refuse,
    Note, ///< merge all the same, and say in Merged::toFetch what is lacking
};

/// The one merge. Checks the parcel, and keeps all of it or nothing. Each review that gained something is then
/// settled: findings are carried over, and reports that have not met before are cross-validated, which may append
/// entries here. Gives one result for each review in the parcel. It runs no command, writes none of the user's
/// files and leaves the selection alone. Not within a transaction.
[[nodiscard]] Result<QList<Merged>> absorbParcel(Workspace &workspace, const Parcel &parcel, MissingCode missing,
                                                 const Job &job = {});

/// Settles a review whose code was missing when its entries came. Gives the commits that are still to be fetched.
[[nodiscard]] Result<QStringList> settleReview(Workspace &workspace, const QString &review, const Job &job = {});

/// What a merge brought, in sentences.
[[nodiscard]] QStringList describeMerge(const Merged &merged);

} // namespace gavel
