// SPDX-License-Identifier: MIT
#include "system/process.h"

#include "model/limits.h"
#include "model/tr.h"
#include "system/signals.h"

#include <QElapsedTimer>
#include <QProcess>

#include <optional>

namespace gavel {
namespace {

constexpr int pollMilliseconds = 50;

/// Only the end of a log is ever shown, so a flood of it needs no memory.
void appendToLog(QByteArray &log, const QByteArray &more)
{
    constexpr qsizetype kept = 4 * limits::megabyte;
    log += more;
    if (log.size() > 2 * kept)
        log = log.right(kept);
}

std::optional<Ending> reasonToStop(const ProcessSpec &spec, qint64 printed, qint64 elapsed, const Job &job)
{
    if (job.isCancelled())
        return Ending::Cancelled;
    if (spec.timeoutSeconds > 0 && elapsed > qint64(spec.timeoutSeconds) * 1000)
        return Ending::TimedOut;
    if (printed > limits::inputBytes)
        return Ending::Flooded;
    return std::nullopt;
}

} // namespace

void startInOwnSession(QProcess &process, const ProcessSpec &spec)
{
    process.setWorkingDirectory(spec.directory);
    process.setProcessEnvironment(spec.environment);
    process.setProcessChannelMode(spec.mergeErrors ? QProcess::MergedChannels : QProcess::SeparateChannels);
    platform::giveOwnSession(process);
    process.start(spec.argv.value(0), spec.argv.mid(1));
}

ProcessResult runProcess(const ProcessSpec &spec, const Job &job)
{
    QElapsedTimer timer;
    timer.start();
    ProcessResult result;
    QProcess process;
    startInOwnSession(process, spec);
    if (!process.waitForStarted(-1))
        return result;
    const qint64 leader = process.processId();
    process.write(spec.input);
    process.closeWriteChannel();

    qint64 printed = 0;
    const auto collect = [&] {
        const QByteArray output = process.readAllStandardOutput();
        const QByteArray errors = spec.mergeErrors ? QByteArray() : process.readAllStandardError();
        printed += output.size() + errors.size();
        appendToLog(result.errors, errors);
        if (spec.mergeErrors)
            appendToLog(result.output, output);
        else if (printed <= limits::inputBytes)
            result.output += output;
    };
    std::optional<Ending> stopped;
    while (!stopped && process.state() != QProcess::NotRunning) {
        const bool finished = process.waitForFinished(pollMilliseconds);
        collect();
        if (!finished)
            stopped = reasonToStop(spec, printed, timer.elapsed(), job);
    }
    platform::killSession(leader);
    process.waitForFinished(-1);
    collect();

    if (printed > limits::inputBytes) {
        stopped = Ending::Flooded;
        if (!spec.mergeErrors)
            result.output = {};
    }
    result.ending = stopped.value_or(process.exitStatus() == QProcess::NormalExit ? Ending::Exited : Ending::Crashed);
    result.exitCode = process.exitCode();
    result.milliseconds = static_cast<int>(timer.elapsed());
    return result;
}

QString describeEnding(const ProcessResult &result, const QString &program)
{
    switch (result.ending) {
    case Ending::NotStarted: return Tr::tr("%1 was not found, or could not be started.").arg(program);
    case Ending::Crashed: return Tr::tr("%1 crashed.").arg(program);
    case Ending::TimedOut:
        return Tr::tr("%1 was stopped at its time limit of %n second(s).", nullptr, result.milliseconds / 1000)
            .arg(program);
    case Ending::Flooded: return Tr::tr("%1 was stopped after printing more than 1 GB.").arg(program);
    case Ending::Cancelled: return Tr::tr("%1 was cancelled.").arg(program);
    case Ending::Exited: break;
    }
    return Tr::tr("%1 exited with status %2.").arg(program, QString::number(result.exitCode));
}

} // namespace gavel
