// SPDX-License-Identifier: MIT
#pragma once

#include "model/merge.h"
#include "model/reviewfile.h"
#include "workflow/exchange/code.h"

namespace gavel {

/// What a file of the selected review would hold, for the user to see first.
struct FilePlan {
    QString fileName; ///< to suggest
    int entries = 0;
    int reports = 0;
    int fromOtherReviews = 0; ///< rulings that bear on its findings
    PrivateFiles files;
    bool isSmall = false; ///< CodeExtent::Fitting takes all of the code
    QString key;          ///< what signingKey() gives
};

[[nodiscard]] Result<FilePlan> planFile(Workspace &workspace);

/// The SSH key that was last used here, or else the one with which git signs. Empty if there is none.
[[nodiscard]] Result<QString> signingKey(Workspace &workspace);
[[nodiscard]] Result<void> rememberSigningKey(Workspace &workspace, const QString &key);

struct FileRequest {
    QString path;
    CodeExtent extent = CodeExtent::Fitting;
    QString key; ///< empty for no signature
};

struct Filed {
    QString path;
    int entries = 0;
    qint64 bytes = 0;
    QStringList needs; ///< the commits that the receiver must have; none if it is self-contained
    QString signer;    ///< the key's fingerprint
};

/// Records nothing. It replaces an earlier .gavel file whole, and no other file that holds anything.
[[nodiscard]] Result<Filed> exportFile(Workspace &workspace, const FileRequest &request, const Job &job = {});

[[nodiscard]] QStringList describeFiled(const Filed &filed);

/// Reads a file, and checks its version, checksum and signature.
[[nodiscard]] Result<ReviewFile> loadReviewFile(const QString &path);

/// Whether the folder lies in a repository, or has been given a private one.
[[nodiscard]] bool isInRepository(const QString &directory);

/// Whether the repository around `directory` is known to be the file's. For any thread.
[[nodiscard]] bool belongsIn(const ReviewFile &file, const QString &directory);

/// Makes a place for a self-contained file's review, and gives the folder to open. It is `directory`, which lies in no
/// repository, or if that is empty one among the user's data.
[[nodiscard]] Result<QString> makeHomeFor(const ReviewFile &file, const QString &directory = {});

struct Imported {
    Merged merged;
    QString signer;    ///< the member of the default branch's team who signed the file, if one did
    QStringList notes; ///< sentences about the file, beside those of describeMerge()
};

/// Merges the file, all of it or nothing, and selects its review.
[[nodiscard]] Result<Imported> importFile(Workspace &workspace, const ReviewFile &file, const Job &job = {});

} // namespace gavel
