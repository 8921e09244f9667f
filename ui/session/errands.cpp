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

void Errands::cancelShown()
{
    for (const Shown &errand : std::as_const(m_shown))
        errand.job.cancel();
}

Job Errands::launch(QThreadPool &pool, QObject *context, const Task &task, const QString &activity)
{
    const int errand = ++m_launched;
    Job job;
    if (!activity.isEmpty()) {
        job = Job([this, errand](const QString &step) {
            QMetaObject::invokeMethod(this, [this, errand, step] { showStep(errand, step); });
        });
        m_shown.insert(errand, {job, {}});
        showStep(errand, activity);
    }
    const auto watch = connect(context, &QObject::destroyed, this, [job] { job.cancel(); });
    pool.start([this, task, job, watch, errand, alive = QPointer(context)] {
        QMetaObject::invokeMethod(this, [this, watch, alive, errand, deliver = task(job)] {
            disconnect(watch);
            if (m_shown.remove(errand) > 0)
                emit progressed(m_shown.isEmpty() ? QString() : m_shown.last().step);
            if (alive)
                deliver();
        });
    });
    return job;
}

void Errands::showStep(int errand, const QString &step)
{
    if (!m_shown.contains(errand))
        return;
    m_shown[errand].step = step;
    emit progressed(m_shown.last().step);
}

} // namespace gavel
