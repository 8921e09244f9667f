// SPDX-License-Identifier: MIT
#pragma once

#include "git/repository.h"

#include <QMap>

namespace gavel {

/// A tree that holds these files and nothing else.
[[nodiscard]] Result<ObjectId> treeOfOnly(const Repository &repository,
                                          const QMap<QString, std::optional<QByteArray>> &files);

} // namespace gavel
