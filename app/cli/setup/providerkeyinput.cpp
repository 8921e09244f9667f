// SPDX-License-Identifier: MIT
#include "../output/console.h"
#include "model/text.h"
#include "model/tr.h"
#include "providercommands.h"
#include "workflow/terminal.h"

namespace gavel::cli {

Result<QString> readKey(const QString &prompt, const Job &job)
{
    constexpr qsizetype longestKey = 16'384;
    const bool isTyped = isTerminal(stdin);
    QByteArray bytes;
    hideTyping([&] {
        if (isTyped)
            printNote(prompt);
        while ((!isTyped || !bytes.endsWith('\n')) && bytes.size() <= longestKey) {
            const QByteArray byte = readAvailableInput(1);
            if (byte.isEmpty())
                break;
            bytes += byte;
        }
    });
    if (job.isCancelled())
        return fail(Tr::tr("No key was stored."));
    if (bytes.size() > longestKey)
        return fail(Tr::tr("That is too long to be a key."));
    return decodeText(bytes).text;
}

} // namespace gavel::cli
