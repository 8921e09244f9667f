// SPDX-License-Identifier: MIT
#pragma once

#include "commandtree.h"

namespace gavel::cli {

/// The answer for the scripts in packaging/completion. `words` follow the program's name, and the last is the one being
/// typed. The first line says what the shell is to offer: files, folders, revisions, or words. Words then come one to a
/// line, each with a tab and its help.
[[nodiscard]] QStringList completionLines(const CommandTree &program, QStringList words);

} // namespace gavel::cli
