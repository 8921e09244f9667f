// SPDX-License-Identifier: MIT
#include "workflow/terminal.h"

#include "system/host.h"
#include "system/signals.h"
#include "system/terminal.h"

namespace gavel {

bool isTerminal(std::FILE *stream)
{
    return platform::isTerminal(stream);
}

bool hasDisplay()
{
    return platform::hasDisplay();
}

QByteArray readAvailableInput(qsizetype most)
{
    return platform::readAvailableInput(most);
}

void hideTyping(const std::function<void()> &read)
{
    platform::hideTyping(read);
}

void cancelOnSignals(const Job &job)
{
    platform::cancelOnSignals(job);
}

void ignoreBrokenPipes()
{
    platform::ignoreBrokenPipes();
}

} // namespace gavel
