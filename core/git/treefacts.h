// SPDX-License-Identifier: MIT
#pragma once

#include "git/repository.h"

#include <QHash>

namespace gavel {

/// Whether the tree's .gitattributes files set or unset an attribute. Paths on which they are silent are left out.
[[nodiscard]] Result<QHash<QString, bool>> attributeIn(const Repository &repository, const ObjectId &tree,
                                                       const QString &attribute, const QStringList &paths);
/// In bytes, without reading the objects.
[[nodiscard]] Result<QHash<ObjectId, qint64>> objectSizes(const Repository &repository, const QList<ObjectId> &objects);

} // namespace gavel
