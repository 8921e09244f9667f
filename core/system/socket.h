// SPDX-License-Identifier: MIT
#pragma once

#include "system/descriptor.h"

#include <chrono>

namespace gavel::platform {

/// A descriptor of its own for a socket that a library holds.
[[nodiscard]] Descriptor duplicateSocket(int socket);

/// Returns when the socket has something to read, or after `longest`.
void waitForInput(const Descriptor &socket, std::chrono::milliseconds longest);

/// Ends the connection, and with it every call that waits on it in any thread.
void shutDown(const Descriptor &socket);

} // namespace gavel::platform
