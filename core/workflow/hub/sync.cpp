// SPDX-License-Identifier: MIT
#include "workflow/hub/sync.h"

#include "hub/administration.h"
#include "model/tr.h"
#include "workflow/context.h"
#include "workflow/hub/login.h"
#include "workflow/hub/notebook.h"
#include "workflow/hub/transfer.h"

#include <QDeadlineTimer>
#include <QRandomGenerator>
#include <QThread>

namespace gavel {
namespace {

using namespace std::chrono_literals;

constexpr auto glance = 100ms;
constexpr auto heartbeat = 60s;
constexpr std::chrono::milliseconds firstPause = 500ms;
constexpr std::chrono::milliseconds longestPause = 60s;

/// A connection to the clone's hub.
class Line {
public:
    static Result<Line> open(Workspace &workspace, const Job &job)
    {
        GAVEL_LET(HubTie tie, hubTieOf(workspace));
        // The variable's own text may hold the password.
        GAVEL_LET(auto connection,
                  logInToHub({tie.fromEnvironment ? qEnvironmentVariable("GAVEL_HUB_URL") : tie.url}, job));
        return Line(workspace, std::move(tie), std::move(connection), job);
    }

    [[nodiscard]] HubConnection &connection() const { return *m_connection; }

    /// Each time anew, since the role may have changed.
    [[nodiscard]] Result<HubLedger> enter() const
    {
        return HubLedger::enter(*m_connection, m_tie.repository, m_workspace.context().store().id());
    }

    /// `thorough` also tries again what earlier syncs had to set aside.
    [[nodiscard]] Result<Synced> sync(const SyncRequest &request, bool thorough) const
    {
        // Another program may have left the hub while this line was open.
        GAVEL_LET(const HubTie tie, hubTieOf(m_workspace));
        if (tie.url != m_tie.url || tie.repository != m_tie.repository)
            return fail(Tr::tr("This clone has joined another hub meanwhile."));
        HubNotebook notebook(m_workspace.context().store());
        GAVEL_LET(const HubLedger ledger, enter());
        GAVEL_TRY(notebook.open(ledger.identity(), ledger.role()));
        Synced synced{.status = {.tie = m_tie}};
        GAVEL_TRY(ledger.role() == HubRole::Ci ? syncAsCi(ledger, request, synced)
                                               : syncAsPerson(ledger, request, thorough, synced));
        GAVEL_TRY(notebook.noteSynced());
        GAVEL_LET(synced.status, hubStatus(m_workspace));
        return synced;
    }

private:
    Line(Workspace &workspace, HubTie tie, std::unique_ptr<HubConnection> connection, Job job)
        : m_workspace(workspace), m_tie(std::move(tie)), m_connection(std::move(connection)), m_job(std::move(job))
    {
    }

    Result<void> syncAsPerson(const HubLedger &ledger, const SyncRequest &request, bool thorough, Synced &synced) const
    {
        // A person's pull takes in everything, which a CI run that was given the wrong login must not do.
        if (!request.authors.isEmpty())
            return fail(Tr::tr("Authors are named only with a CI login, and this login is a person's."),
                        Tr::tr("Give CI a login of its own: gavel hub add LOGIN --role ci"));
        if (thorough)
            GAVEL_TRY(retryPulls(m_workspace, ledger, m_tie.url, synced, m_job));
        // A merge may write entries, and a push may bring refusals.
        GAVEL_TRY(pullFromHub(m_workspace, ledger, m_tie.url, synced, m_job));
        GAVEL_TRY(pushToHub(m_workspace, ledger, request.relay, synced, m_job));
        return pullFromHub(m_workspace, ledger, m_tie.url, synced, m_job);
    }

    Result<void> syncAsCi(const HubLedger &ledger, const SyncRequest &request, Synced &synced) const
    {
        if (!request.authors.isEmpty()) {
            if (std::ranges::any_of(request.authors, [](const QString &name) { return name.trimmed().isEmpty(); }))
                return fail(Tr::tr("An author's name is empty."), Tr::tr("Check the variable that should hold it."));
            GAVEL_LET(QList<HubMember> members, listMembers(*m_connection));
            GAVEL_TRY(pullDecisions(m_workspace, ledger, inThisRepository(members), request, synced, m_job));
        }
        return pushToHub(m_workspace, ledger, request.relay, synced, m_job);
    }

    /// One for each login that has a role here, with all of its aliases.
    [[nodiscard]] QList<HubMember> inThisRepository(const QList<HubMember> &members) const
    {
        QMap<QString, HubMember> byLogin;
        for (const HubMember &member : members) {
            if (member.repository == m_tie.repository
                || (member.repository.isEmpty() && !byLogin.contains(member.login)))
                byLogin.insert(member.login, member);
        }
        for (const HubMember &member : members) {
            if (byLogin.contains(member.login))
                byLogin[member.login].aliases += member.aliases;
        }
        return byLogin.values();
    }

    Workspace &m_workspace;
    HubTie m_tie;
    std::unique_ptr<HubConnection> m_connection;
    Job m_job;
};

/// Returns only with the error that ended the connection. Once it has synced, the next pause is the shortest.
Result<void> stayInStep(Workspace &workspace, const HubWatch &watch, std::chrono::milliseconds &pause, const Job &job)
{
    GAVEL_LET(const Line line, Line::open(workspace, job));
    GAVEL_LET(const HubLedger ledger, line.enter());
    GAVEL_TRY(ledger.listen()); // before the first pull, so that no entry falls between them
    for (bool thorough = true;;) {
        GAVEL_LET(const qint64 length, workspace.ledgerLength());
        GAVEL_LET(const Synced synced, line.sync({}, thorough));
        pause = firstPause;
        watch.synced(synced);
        // The selected review stays loaded, and the next entry is likely to be for the same one.
        if (!synced.merged.isEmpty())
            workspace.select(synced.merged.last().review);

        const QDeadlineTimer quiet(heartbeat);
        for (bool due = false; !due;) {
            GAVEL_TRY(stopIfCancelled(job));
            GAVEL_LET(const bool notified, line.connection().waitForNotification(glance));
            thorough = watch.nudge->exchange(false);
            due = notified || thorough || quiet.hasExpired() || workspace.ledgerLength() != length;
        }
    }
}

Result<void> waitOffline(Workspace &workspace, const HubWatch &watch, const Error &trouble,
                         std::chrono::milliseconds pause, const Job &job)
{
    // With some jitter, so that a team does not come back all at once.
    const QDeadlineTimer end(
        pause + std::chrono::milliseconds(QRandomGenerator::global()->bounded(qint64(pause.count() / 4))));
    qint64 reported = -1;
    while (!job.isCancelled() && !end.hasExpired() && !watch.nudge->exchange(false)) {
        if (const qint64 length = workspace.ledgerLength().value_or(0); std::exchange(reported, length) != length) {
            GAVEL_TRY(hubTieOf(workspace));
            watch.offline(trouble, hubStatus(workspace).value_or(HubStatus()));
        }
        QThread::msleep(glance.count());
    }
    return {};
}

} // namespace

int Synced::received() const
{
    int count = 0;
    for (const Merged &review : merged)
        count += review.arrived;
    return count;
}

Result<Synced> syncWithHub(Workspace &workspace, const SyncRequest &request, const Job &job)
{
    GAVEL_LET(const Line line, Line::open(workspace, job));
    return line.sync(request, true);
}

Result<void> watchHub(Workspace &workspace, const HubWatch &watch, const Job &job)
{
    for (std::chrono::milliseconds pause = firstPause; !job.isCancelled(); pause = std::min(pause * 2, longestPause)) {
        const Result<void> ended = stayInStep(workspace, watch, pause, job);
        GAVEL_TRY(waitOffline(workspace, watch, ended.error(), pause, job));
    }
    return {};
}

Result<QList<HubReceipt>> hubReceipts(Workspace &workspace, const Job &job)
{
    GAVEL_LET(const Line line, Line::open(workspace, job));
    GAVEL_LET(const HubLedger ledger, line.enter());
    return ledger.receipts(workspace.selectedName());
}

} // namespace gavel
