// SPDX-License-Identifier: MIT
#pragma once

#include "model/result.h"

#include <QByteArray>

/// Reading and replacing one path below a root without following any symlink. Paths are bytes, as git keeps them.

namespace gavel {

enum class PathKind {
    Missing, ///< also where something on the way is missing, or is a file
    File,
    Folder,
    Other, ///< a symlink or special file, or anything behind one
};

struct PathState {
    PathKind kind = PathKind::Missing;
    QByteArray bytes;
    int permissions = 0;
    bool masked = false; ///< when it is made, the umask narrows the permissions

    /// Permissions are left out, since some file systems keep none.
    [[nodiscard]] bool hasContentOf(const PathState &other) const { return kind == other.kind && bytes == other.bytes; }
};

[[nodiscard]] Result<PathState> readPath(const QString &root, const QByteArray &path);

/// Makes or removes a file or an empty folder, or replaces a file, in one step that outlasts a power cut. It fails if
/// the path does not hold `from` at the last moment. A new file is first written beside it under the name `temporary`.
[[nodiscard]] Result<void> changePath(const QString &root, const QByteArray &path, const PathState &from,
                                      const PathState &to, const QByteArray &temporary);

/// Removes what a killed changePath() may have left beside the path.
void removeTemporary(const QString &root, const QByteArray &path, const QByteArray &temporary);

/// The names in a folder, hidden ones too.
[[nodiscard]] QByteArrayList namesIn(const QString &root, const QByteArray &folder);

/// Whether this user may write there and its permissions say so too, which they need not for root.
[[nodiscard]] bool isWritable(const QString &root, const QByteArray &path);

} // namespace gavel
