// SPDX-License-Identifier: MIT
#pragma once

#include "model/policy.h"
#include "model/result.h"

class QDir;

/// How each ready-made analyser is run: the one table behind `--analyser`, the start page and `init`.
namespace gavel {

struct Recipe {
    QString name; ///< of the reviewer and of its program
    QString title;
    QString note;
    QStringList covers;
    QMap<QString, Severity> severities;
    QStringList arguments;
    /// Adds what depends on the project, or says what the project lacks.
    Result<void> (*adapt)(Command &command, const QDir &workTree) = nullptr;
    bool takesChangedFiles = false; ///< those that it covers are added to its arguments; a policy cannot say that
    bool loadsProjectCode = false;  ///< its configuration is a program, or can name one
    QStringList givingUp;           ///< the rules by which it says that it could not analyse a file
};

[[nodiscard]] QList<Recipe> recipes();
/// Fails with the names that there are.
[[nodiscard]] Result<Recipe> recipeNamed(const QString &name);

struct Program {
    QString path;
    QString inCommand; ///< relative if it is the project's own, else absolute
    QStringList lend;  ///< the project's folder that holds it
};

/// The project's own copy, or else the one on the PATH.
[[nodiscard]] std::optional<Program> findProgram(const QString &name, const QString &workTree);

/// The entry that a policy would need. Fails if the program is not installed, or the project lacks what it needs.
[[nodiscard]] Result<ReviewerPolicy> reviewerFrom(const Recipe &recipe, const QString &workTree);

/// The recipe behind one of the settings' reviewers. Empty if the policy itself gave its command.
[[nodiscard]] std::optional<Recipe> recipeOf(const ReviewerPolicy &reviewer, const ReviewSettings &settings);

/// The policy's own commands always do. One that the user chose does only if it would run a stranger's code.
[[nodiscard]] bool needsTrust(const ReviewerPolicy &reviewer, const ReviewSettings &settings, const Snapshot &snapshot);

} // namespace gavel
