// SPDX-License-Identifier: MIT
#include "ui/shell/setbacks.h"

#include "model/english.h"
#include "model/ledger.h"
#include "model/tr.h"
#include "ui/findings/pendingrulings.h"
#include "ui/workbench/workbench.h"

#include <QAction>

namespace gavel {

Setbacks::Setbacks(Workbench &bench, const PendingRulings &rulings, QObject *parent) : QObject(parent), m_bench(bench)
{
    connect(bench.actions[u"review.cancel"_s], &QAction::triggered, this, [this] { m_cancelling = isWorking(); });
    connect(&bench.session, &Session::progressed, this, &Setbacks::followWork);
    connect(&bench.errands, &Errands::progressed, this, [this](const QString &step) {
        m_onErrand = !step.isEmpty();
        followWork();
    });
    connect(&bench.session, &Session::failed, this, [this] { m_refused.clear(); });
    connect(&rulings, &PendingRulings::refused, this,
            [this](const QSet<ClusterId> &clusters) { m_refused = clusters; });
}

bool Setbacks::wasAskedFor(const Error &error) const
{
    // A ruling is never cancelled, and dialogs have Cancel buttons of their own.
    return (m_cancelling && !m_bench.session.isRecording()) || localised(error.message) == Tr::tr("Cancelled.");
}

bool Setbacks::isMadeGoodBy(const HistoryItem &item) const
{
    if (!item.is<act::Ruled>() || item.signature.channel != Channel::Window)
        return false;
    const FindingState *state = m_bench.review().finding(item.findings.value(0));
    return state && m_refused.contains(state->cluster);
}

bool Setbacks::isWorking() const
{
    return m_onErrand || m_bench.session.isBusy() || m_bench.session.isBusyAside();
}

void Setbacks::followWork()
{
    // Later, because work is said to have ended just before its outcome is delivered.
    if (m_cancelling && !isWorking())
        QMetaObject::invokeMethod(this, [this] { m_cancelling = false; }, Qt::QueuedConnection);
}

} // namespace gavel
