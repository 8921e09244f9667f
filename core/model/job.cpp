// SPDX-License-Identifier: MIT
#include "model/job.h"

#include <QDeadlineTimer>
#include <QThread>

namespace gavel {

void Job::pause(std::chrono::milliseconds length) const
{
    for (const QDeadlineTimer end(length); !end.hasExpired() && !isCancelled();)
        QThread::msleep(20);
}

} // namespace gavel
