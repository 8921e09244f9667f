// SPDX-License-Identifier: MIT
#pragma once

#include "model/change.h"
#include "model/job.h"
#include "model/parcel.h"
#include "workflow/workspace.h"

namespace gavel {

enum class CodeExtent {
    Fitting, ///< Whole if the code is small, else Thin
    Thin,    ///< what a clone that has fetched the target lacks
    Whole,   ///< enough to read the review with no repository
};

[[nodiscard]] bool isSmallCode(Workspace &workspace, const Snapshot &snapshot);

/// The code that some entries speak of: their snapshots and drafts.
struct PackedCode {
    QByteArray pack;   ///< empty if they speak of none
    QStringList needs; ///< the commits that a receiver must have; none for a whole pack
};

[[nodiscard]] Result<PackedCode> packCode(Workspace &workspace, const QList<SealedEntry> &entries, CodeExtent extent,
                                          const Job &job = {});

/// Checks a pack and keeps it among the store's own objects. The same pack again changes nothing.
[[nodiscard]] Result<void> takeCode(Workspace &workspace, const QByteArray &pack, const Job &job = {});

/// What the snapshots that were taken here hold beyond their commits.
struct PrivateFiles {
    QStringList untracked; ///< in no commit that they rest on
    QStringList edited;

    [[nodiscard]] bool isEmpty() const { return untracked.isEmpty() && edited.isEmpty(); }
};

[[nodiscard]] Result<PrivateFiles> privateFilesOf(Workspace &workspace, const QList<SealedEntry> &entries);

} // namespace gavel
