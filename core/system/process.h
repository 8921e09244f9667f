// SPDX-License-Identifier: MIT
#pragma once

#include "model/job.h"

#include <QProcessEnvironment>

class QProcess;

namespace gavel {

struct ProcessSpec {
    QStringList argv;
    QString directory;
    QProcessEnvironment environment = QProcessEnvironment::systemEnvironment();
    QByteArray input;
    int timeoutSeconds = 0;   ///< 0 for none
    bool mergeErrors = false; ///< standard error goes into the output, in order, and only its end is kept
};

enum class Ending { Exited, NotStarted, Crashed, TimedOut, Flooded, Cancelled };

struct ProcessResult {
    Ending ending = Ending::NotStarted;
    int exitCode = -1;
    QByteArray output;
    QByteArray errors;
    int milliseconds = 0;

    [[nodiscard]] bool succeeded() const { return ending == Ending::Exited && exitCode == 0; }
};

/// Starts it where Ctrl+C does not reach it, and where it is ended if the calling thread dies.
void startInOwnSession(QProcess &process, const ProcessSpec &spec);

/// Runs a program to its end in a session of its own, and then ends whatever it left running there.
[[nodiscard]] ProcessResult runProcess(const ProcessSpec &spec, const Job &job = {});

/// How it ended, as a sentence about `program`.
[[nodiscard]] QString describeEnding(const ProcessResult &result, const QString &program);

} // namespace gavel
