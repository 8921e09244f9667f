// SPDX-License-Identifier: MIT
#include "system/process.h"

#include "model/tr.h"

#include <QElapsedTimer>
#include <QProcess>

#include <csignal>
#include <optional>
#include <sys/prctl.h>
#include <unistd.h>

namespace gavel {
namespace {

constexpr int pollMilliseconds = 50;
constexpr qsizetype outputLimit = qsizetype(1) << 30;

std::optional<Ending> reasonToStop(const ProcessSpec &spec, const ProcessResult &result, qint64 elapsed, const Job &job)
{
    if (job.isCancelled())
        return Ending::Cancelled;
    if (spec.timeoutSeconds > 0 && elapsed > qint64(spec.timeoutSeconds) * 1000)
        return Ending::TimedOut;
    if (result.output.size() + result.errors.size() > outputLimit)
        return Ending::Flooded;
    return std::nullopt;
}

} // namespace

ProcessResult runProcess(const ProcessSpec &spec, const Job &job)
{
    QProcess process;
    process.setWorkingDirectory(spec.directory);
    process.setProcessEnvironment(spec.environment);
    process.setProcessChannelMode(spec.mergeErrors ? QProcess::MergedChannels : QProcess::SeparateChannels);
    process.setChildProcessModifier([] {
        ::setsid();
        ::prctl(PR_SET_PDEATHSIG, SIGTERM); // or a killed Gavel's git could still write while the next one recovers
    });

    QElapsedTimer timer;
    timer.start();
    ProcessResult result;
    process.start(spec.argv.value(0), spec.argv.mid(1));
    if (!process.waitForStarted(-1))
        return result;
    const auto group = static_cast<pid_t>(process.processId());
    process.write(spec.input);
    process.closeWriteChannel();

    const auto collect = [&] {
        result.output += process.readAllStandardOutput();
        if (!spec.mergeErrors)
            result.errors += process.readAllStandardError();
    };
    std::optional<Ending> stopped;
    while (!stopped && process.state() != QProcess::NotRunning) {
        const bool finished = process.waitForFinished(pollMilliseconds);
        collect();
        if (!finished)
            stopped = reasonToStop(spec, result, timer.elapsed(), job);
    }
    ::kill(-group, SIGKILL);
    process.waitForFinished(-1);
    collect();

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
