// SPDX-License-Identifier: MIT
#include "console.h"
#include "model/text.h"
#include "model/tr.h"
#include "providercommands.h"

#include <QScopeGuard>

#include <termios.h>
#include <unistd.h>

namespace gavel::cli {

Result<QString> readKey(const QString &prompt, const Job &job)
{
    constexpr qsizetype longestKey = 16'384;
    termios usual = {};
    const bool isTerminal = tcgetattr(STDIN_FILENO, &usual) == 0;
    const auto restore = qScopeGuard([&] {
        if (isTerminal)
            tcsetattr(STDIN_FILENO, TCSAFLUSH, &usual); // drops further pasted lines, which the shell would run
    });
    if (isTerminal) {
        termios silent = usual;
        silent.c_lflag &= ~static_cast<tcflag_t>(ECHO);
        tcsetattr(STDIN_FILENO, TCSANOW, &silent);
        printNote(prompt);
    }

    // QFile would read on after Ctrl+C.
    QByteArray bytes;
    char byte = 0;
    while ((!isTerminal || byte != '\n') && bytes.size() <= longestKey && ::read(STDIN_FILENO, &byte, 1) == 1)
        bytes.append(byte);
    if (job.isCancelled())
        return fail(Tr::tr("No key was stored."));
    if (bytes.size() > longestKey)
        return fail(Tr::tr("That is too long to be a key."));
    return decodeText(bytes).text;
}

} // namespace gavel::cli
