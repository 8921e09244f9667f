// SPDX-License-Identifier: MIT
#pragma once

#include <QByteArray>

#include <cstdio>
#include <functional>

namespace gavel::platform {

[[nodiscard]] bool isTerminal(std::FILE *stream);

/// Waits for standard input, and gives what has come, unbuffered. Empty at its end, and when a signal arrives.
[[nodiscard]] QByteArray readAvailableInput(qsizetype most);

/// Calls `read` while a terminal shows nothing of what is typed. What it leaves unread is dropped.
void hideTyping(const std::function<void()> &read);

} // namespace gavel::platform
