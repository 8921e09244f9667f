// SPDX-License-Identifier: MIT
#include "system/signals.h"

#include <QProcess>

#include <csignal>
#include <cstdlib>
#include <sys/prctl.h>
#include <unistd.h>

namespace gavel::platform {

void cancelOnSignals(const Job &job)
{
    static const Job *interruptible = nullptr;
    interruptible = &job;
    struct sigaction action = {};
    action.sa_handler = [](int) { interruptible->cancel(); };
    action.sa_flags = SA_RESETHAND;
    for (const int signal : {SIGINT, SIGTERM, SIGHUP})
        ::sigaction(signal, &action, nullptr);
}

void ignoreBrokenPipes()
{
    std::ignore = std::signal(SIGPIPE, SIG_IGN);
}

void giveOwnSession(QProcess &process)
{
#if QT_VERSION >= QT_VERSION_CHECK(6, 6, 0)
    // After a plain fork, Qt's child waits for a word from its parent: for ever, if that has been killed.
    process.setUnixProcessParameters(QProcess::UnixProcessFlag::UseVFork);
#endif
    process.setChildProcessModifier([parent = ::getpid()] {
        ::setsid();
        ::prctl(PR_SET_PDEATHSIG, SIGTERM); // or a killed Gavel's git could still write while the next one recovers
        if (::getppid() != parent)
            ::_exit(EXIT_FAILURE);
    });
}

void killSession(qint64 leader)
{
    ::kill(-static_cast<pid_t>(leader), SIGKILL);
}

} // namespace gavel::platform
