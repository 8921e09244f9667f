// SPDX-License-Identifier: MIT
#pragma once

#include "model/policy.h"

#include <functional>

namespace gavel {

/// What is known of a project, to find its checks by.
struct ProjectFacts {
    QStringList paths;
    std::function<QByteArray(const QString &path)> read;
    QStringList lendable; ///< those of usualLendPaths() that the work tree has and git ignores
    QStringList python;   ///< the command that starts its interpreter
    QStringList pytest;   ///< the one that starts pytest; empty if that is not installed
    QStringList programs; ///< those in its virtual environment and its node_modules, as paths from the root
};

enum class CheckKind { Tests, Lint, Types, Documents };

struct FoundCheck {
    CheckPolicy check;
    QString reason;
    QString program; ///< the one that must be installed
    QString problem; ///< what else it lacks
    CheckKind kind = CheckKind::Tests;
};

/// Where projects with these files keep what they install.
[[nodiscard]] QStringList usualLendPaths(const QStringList &paths);

/// The checks that the project's files suggest: at its root, or else in the folders just below it. Tests come first.
/// A linter, type checker or document checker is suggested only if the project has set it up, or its language brings
/// it.
[[nodiscard]] QList<FoundCheck> discoverChecks(const ProjectFacts &project);

/// The lendable paths that a command of this kind uses, and is not lent.
[[nodiscard]] QStringList unlentPaths(const Command &command, const QStringList &lendable);

} // namespace gavel
