// SPDX-License-Identifier: MIT
#pragma once

#include "../invocation.h"
#include "workflow/exchange/code.h"

namespace gavel::cli {

struct ExportArguments {
    bool selfContained = false;
    bool thin = false;
    bool sign = false;
    QString key;
};

struct RulingsArguments {
    QString remote = QStringLiteral("origin");
    QString key;
    QStringList authors;
    QStringList files;
};

Result<ExitStatus> exportFileCommand(Workspace &workspace, const Invocation &call, const ExportArguments &arguments);
/// It opens the repository itself, since a self-contained file needs none.
Result<ExitStatus> importFileCommand(const Invocation &call);
Result<ExitStatus> sendRulingsCommand(Workspace &workspace, const Invocation &call, const RulingsArguments &arguments);
Result<ExitStatus> takeRulingsCommand(Workspace &workspace, const Invocation &call, const RulingsArguments &arguments);

} // namespace gavel::cli
