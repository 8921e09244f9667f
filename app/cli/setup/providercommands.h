// SPDX-License-Identifier: MIT
#pragma once

#include "../invocation.h"

namespace gavel::cli {

// providercommands.cpp
Result<ExitStatus> providerListCommand(const Invocation &call);
Result<ExitStatus> providerPresetsCommand(const Invocation &call);
Result<ExitStatus> providerAddCommand(const Invocation &call);
Result<ExitStatus> providerRemoveCommand(const Invocation &call);
Result<ExitStatus> providerKeyCommand(const Invocation &call);
Result<ExitStatus> providerModelsCommand(const Invocation &call);
Result<ExitStatus> providerTestCommand(const Invocation &call);
Result<ExitStatus> providerUseCommand(const Invocation &call);

// doctorcommand.cpp
Result<ExitStatus> doctorCommand(const Invocation &call);

/// Reads a key from standard input: on a terminal one line, after a prompt and without echo.
[[nodiscard]] Result<QString> readKey(const QString &prompt, const Job &job);

} // namespace gavel::cli
