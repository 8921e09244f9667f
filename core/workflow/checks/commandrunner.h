// SPDX-License-Identifier: MIT
#pragma once

#include "system/process.h"
#include "workflow/context.h"

namespace gavel {

struct CommandRun {
    std::optional<QString> refusal; ///< why it was not started
    ProcessResult process;
    QStringList changedPaths; ///< tracked files that it changed in its copy
};

enum class Streams { Separate, Merged };

/// Runs a trusted command in a scratch copy of the tree, made for it alone. Fails only if cancelled or if git does.
[[nodiscard]] Result<CommandRun> runInCopy(const Repository &repository, const ObjectId &tree, const Command &command,
                                           Streams streams, const Job &job);

[[nodiscard]] Result<CheckResult> runCheck(const Repository &repository, const ObjectId &tree, const CheckPolicy &check,
                                           const Job &job);

/// The end of a program's output as text, without colour codes.
[[nodiscard]] QString tailOf(const QByteArray &output, qsizetype characters);

} // namespace gavel
