// SPDX-License-Identifier: MIT
#pragma once

#include "model/forge.h"

#include <QHash>
#include <QJsonObject>
#include <QSet>

namespace gavel::forge {

/// GitHub's three lists of comments, as they came.
struct GitHubLists {
    QList<QJsonObject> onCode;
    QList<QJsonObject> reviews;
    QList<QJsonObject> conversation;
    QHash<QString, QString> resolvers; ///< by the id of a thread's first comment
};

[[nodiscard]] QList<ForgeThread> threadsOf(const GitHubLists &lists);

/// Those of the comments' authors who own the project, work on it, or are in its organisation.
[[nodiscard]] QSet<QString> membersIn(const GitHubLists &lists);

/// A deleted account is null, and is shown as "ghost".
[[nodiscard]] QString loginOf(const QJsonValue &user);

} // namespace gavel::forge
