// SPDX-License-Identifier: MIT
#include "ui/session/errands.h"

#include <QPointer>

namespace gavel {

Errands::Errands()
{
    // These threads wait for servers and the keychain, so their number has nothing to do with the processor's.
    m_beside.setMaxThreadCount(8);
    m_inTurn.setMaxThreadCount(1);
}

Errands::~Errands()
{
    m_beside.waitForDone();
    m_inTurn.waitForDone();
}

Job Errands::launch(QThreadPool &pool, QObject *context, const Task &task)
{
    Job job;
    const auto watch = connect(context, &QObject::destroyed, this, [job] { job.cancel(); });
    pool.start([this, task, job, watch, alive = QPointer(context)] {
        QMetaObject::invokeMethod(this, [watch, alive, deliver = task(job)] {
            disconnect(watch);
            if (alive)
                deliver();
        });
    });
    return job;
}

} // namespace gavel
