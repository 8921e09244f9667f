// SPDX-License-Identifier: MIT
#include "system/terminal.h"

#include <QScopeGuard>

#include <algorithm>
#include <termios.h>
#include <unistd.h>

namespace gavel::platform {

bool isTerminal(std::FILE *stream)
{
    return ::isatty(::fileno(stream)) != 0;
}

QByteArray readAvailableInput(qsizetype most)
{
    QByteArray bytes(most, Qt::Uninitialized);
    bytes.truncate(std::max<qsizetype>(::read(STDIN_FILENO, bytes.data(), static_cast<size_t>(most)), 0));
    return bytes;
}

void hideTyping(const std::function<void()> &read)
{
    termios usual = {};
    if (::tcgetattr(STDIN_FILENO, &usual) != 0) {
        read();
        return;
    }
    // Flushing drops further pasted lines, which the shell would run.
    const auto restore = qScopeGuard([&] { ::tcsetattr(STDIN_FILENO, TCSAFLUSH, &usual); });
    termios silent = usual;
    silent.c_lflag &= ~static_cast<tcflag_t>(ECHO);
    ::tcsetattr(STDIN_FILENO, TCSANOW, &silent);
    read();
}

} // namespace gavel::platform
