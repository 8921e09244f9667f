// SPDX-License-Identifier: MIT
#pragma once

#include "git/gittree.h"

/// How a blob looks in the work tree, where git's conversions of line ends and encodings may make it differ.

namespace gavel {

/// The bytes of a file that is new.
[[nodiscard]] Result<QByteArray> checkedOut(ObjectReader &reader, const QString &path, const ObjectId &blob);

/// The blob `to` in the form in which the file has the blob `from`. Empty if the file does not hold `from`.
[[nodiscard]] Result<std::optional<QByteArray>>
inFormOf(ObjectReader &reader, const QString &path, const QByteArray &file, const ObjectId &from, const ObjectId &to);

/// Whether git would store the file as that blob, or has checked it out so.
[[nodiscard]] bool holdsBlob(ObjectReader &reader, const QString &path, const QByteArray &file, const ObjectId &blob);

} // namespace gavel
