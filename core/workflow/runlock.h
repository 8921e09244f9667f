// SPDX-License-Identifier: MIT
#pragma once

#include <QLockFile>

namespace gavel {

/// Keeps two programs from doing the same long run. A lock whose program has died is taken over; none expires, since a
/// run may last for hours.
class RunLock {
public:
    explicit RunLock(const QString &path) : m_file(path)
    {
        m_file.setStaleLockTime(0);
        m_file.tryLock();
    }

    /// A lock that cannot be made at all holds nobody up.
    [[nodiscard]] bool isHeldElsewhere() const { return m_file.error() == QLockFile::LockFailedError; }

private:
    QLockFile m_file;
};

} // namespace gavel
