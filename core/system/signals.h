// SPDX-License-Identifier: MIT
#pragma once

#include "model/job.h"

class QProcess;

namespace gavel::platform {

/// The first request to end this program, such as Ctrl+C, cancels the job instead. The job must live until the end.
void cancelOnSignals(const Job &job);

/// Makes a write to a pipe that has lost its reader fail, and not end this program.
void ignoreBrokenPipes();

/// Once started, the process leads a session that Ctrl+C does not reach, and is ended if the calling thread dies.
void giveOwnSession(QProcess &process);

/// Ends such a process at once, with whatever it has started.
void killSession(qint64 leader);

} // namespace gavel::platform
