// SPDX-License-Identifier: MIT
#include "system/socket.h"

#include <fcntl.h>
#include <poll.h>
#include <sys/socket.h>

namespace gavel::platform {

Descriptor duplicateSocket(int socket)
{
    return Descriptor(::fcntl(socket, F_DUPFD_CLOEXEC, 0));
}

void waitForInput(const Descriptor &socket, std::chrono::milliseconds longest)
{
    pollfd wanted{.fd = socket.number(), .events = POLLIN, .revents = 0};
    ::poll(&wanted, 1, static_cast<int>(longest.count()));
}

void shutDown(const Descriptor &socket)
{
    ::shutdown(socket.number(), SHUT_RDWR);
}

} // namespace gavel::platform
