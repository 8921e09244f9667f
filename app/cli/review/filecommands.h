// SPDX-License-Identifier: MIT
#pragma once

#include "../invocation.h"

namespace gavel::cli {

struct FileArguments {
    QStringList reviewed;
    QStringList unreviewed;
    bool leftOnly = false;
};

Result<ExitStatus> filesCommand(Workspace &workspace, const Invocation &call, const FileArguments &arguments);

} // namespace gavel::cli
