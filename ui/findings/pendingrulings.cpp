// SPDX-License-Identifier: MIT
#include "ui/findings/pendingrulings.h"

#include "model/tr.h"
#include "ui/session/session.h"
#include "ui/theme/titles.h"
#include "workflow/gatekeeper/rulings.h"
#include "workflow/triage/listing.h"

namespace gavel {

QString subjectOf(const FindingList &list, const QSet<ClusterId> &clusters)
{
    const int row = clusters.size() == 1 ? list.rowOf(*clusters.cbegin()) : -1;
    return row < 0 ? Tr::tr("%n finding(s)", nullptr, static_cast<int>(clusters.size()))
                   : plainTitle(list.rows.at(row).lead->finding.claim.title);
}

PendingRulings::PendingRulings(Session &session, QObject *parent) : QObject(parent), m_session(session) {}

void PendingRulings::rule(const SharedList &list, const QSet<ClusterId> &clusters, const Decision &decision,
                          const std::function<void()> &stored)
{
    const int number = ++m_count;
    m_pending.append({number, clusters, decision});
    if (!m_session.isRecording())
        m_refusedInRun = false;
    m_session.record(
        Tr::tr("Recording…"),
        [list, clusters, decision](Workspace &workspace) {
            return recordRuling(workspace, rulingTargets(*list, clusters), decision);
        },
        this,
        [this, number, clusters, stored, subject = subjectOf(*list, clusters)](const Result<EntryId> &entry) {
            if (!entry)
                refuse(number, clusters,
                       {Tr::tr("Your ruling was not recorded: %1").arg(subject), entry.error().text()});
            else if (stored)
                stored();
        });
    emit changed();
}

void PendingRulings::refuse(int number, const QSet<ClusterId> &clusters, const Error &error)
{
    m_pending.removeIf([number](const Pending &pending) { return pending.number == number; });
    emit changed();
    emit m_session.failed(error);
    // Of a run of refusals, the user is taken back to the first.
    if (!std::exchange(m_refusedInRun, true))
        emit refused(clusters);
}

FindingState PendingRulings::leadOf(const Listed &listed) const
{
    FindingState lead = *listed.lead;
    for (const Pending &pending : m_pending) {
        if (pending.clusters.contains(listed.cluster->id))
            lead = afterRuling(std::move(lead), pending.decision);
    }
    return lead;
}

int PendingRulings::stamp() const
{
    return m_session.isRecording() ? 0 : m_count;
}

void PendingRulings::dropUpTo(int stamp)
{
    m_pending.removeIf([stamp](const Pending &pending) { return pending.number <= stamp; });
}

} // namespace gavel
