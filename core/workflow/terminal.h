// SPDX-License-Identifier: MIT
#pragma once

#include "model/job.h"

#include <QByteArray>

#include <cstdio>
#include <functional>

/// What a command line needs of the operating system.
namespace gavel {

[[nodiscard]] bool isTerminal(std::FILE *stream);

/// Whether a window could be shown.
[[nodiscard]] bool hasDisplay();

/// Waits for standard input, and gives what has come. Empty at its end, and at Ctrl+C, after which QFile would read on.
[[nodiscard]] QByteArray readAvailableInput(qsizetype most);

/// Calls `read` while a terminal shows nothing of what is typed.
void hideTyping(const std::function<void()> &read);

/// Children run in sessions of their own and never see Ctrl+C, so the first one cancels the job, which ends them and
/// removes their scratch copies. A second one ends this program at once. The job must live until the end.
void cancelOnSignals(const Job &job);

/// Makes a write to a pipe that has lost its reader fail, and not end this program.
void ignoreBrokenPipes();

} // namespace gavel
