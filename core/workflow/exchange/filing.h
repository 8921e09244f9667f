// SPDX-License-Identifier: MIT
#pragma once

#include "model/policy.h"
#include "model/reviewfile.h"
#include "store/parcelcheck.h"
#include "workflow/workspace.h"

namespace gavel {

/// What all clones call the repository, whatever their folders: the last part of `origin`, if there is one.
[[nodiscard]] QString sharedNameOf(Workspace &workspace);

/// A file of the selected review that holds these entries and no code.
[[nodiscard]] Result<ReviewFile> fileOf(Workspace &workspace, const QList<SealedEntry> &entries);

/// Signed, unless the key is empty. Notes the signer in `file`.
[[nodiscard]] Result<QByteArray> bytesOf(ReviewFile &file, const QString &key);

/// Checks the signature too. Where `accepts` refuses the signer, or the lack of one, nothing is unpacked.
[[nodiscard]] Result<ReviewFile> fileIn(const QByteArray &bytes,
                                        const std::function<Result<void>(const QString &signer)> &accepts);

/// Null if the team has no such key.
[[nodiscard]] const Member *holderOf(const QString &fingerprint, const QList<Member> &team);

/// Its parcel, in which the signer vouches for what their own store wrote.
[[nodiscard]] Parcel vouchedParcel(const ReviewFile &file, Arrival arrival, const QList<Member> &team);

/// Checks each entry, that it belongs in a file of that review, and that no chain has a gap that the file does not
/// own up to.
[[nodiscard]] Result<CheckedParcel> checkFile(const ReviewFile &file, const Parcel &parcel);

/// Whether both histories are known, and have no first commit in common.
[[nodiscard]] bool isOfOtherRepository(const ReviewFile &file, Workspace &workspace);

} // namespace gavel
