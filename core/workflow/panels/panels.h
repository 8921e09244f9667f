// SPDX-License-Identifier: MIT
#pragma once

#include "model/job.h"
#include "workflow/providers/budget.h"
#include "workflow/workspace.h"

/// Planning and running model panels on a review's current snapshot.
namespace gavel {

struct LensChoice {
    QString id;
    QString seat; ///< its name as a reviewer, and so as a provider's role
    QString title;
    QString skipped;        ///< why it does not apply to this change; empty if it does
    bool suggested = false; ///< it sits if the user chooses nothing
};

/// What a user can choose from for one kind of panel.
struct PanelChoices {
    PanelOptions options;     ///< the policy's, or those of the panel's last run, or else the defaults
    QList<LensChoice> lenses; ///< for a persona panel, the personas
    QString suggestedDomain;  ///< Committee: empty if the user must be asked
    QString unavailable;      ///< why this kind cannot sit on this review; empty if it can
};

[[nodiscard]] Result<PanelChoices> panelChoices(Workspace &workspace, PanelKind kind);

/// The roles of single seats, for which a provider can be chosen, sorted. The first needs no repository.
[[nodiscard]] QStringList builtInRoles();
[[nodiscard]] Result<QStringList> rolesOf(Workspace &workspace);

struct PanelRequest {
    PanelOptions options;
    QMap<QString, QString> providers; ///< by role, for this run alone, over the user's settings
    Budget budget;
    bool fresh = false; ///< ask again what has been answered on this snapshot
};

struct PlannedCall {
    QStringList paths; ///< the changed files that it shows, whole or in part
    QString text;      ///< all that is sent
    qint64 tokens = 0;
    bool answered = false; ///< in an earlier run, so it is not sent again
};

struct PlannedSeat {
    Seat seat;
    QString provider; ///< empty, like the next two, for a skipped seat
    QString model;
    QString destination;
    QList<PlannedCall> calls;
    Usage estimate; ///< of the calls still to be sent
};

/// What a run would send, and where. Making it sends and records nothing.
struct PanelPlan {
    PanelOptions options; ///< with all that was left empty worked out
    QList<PlannedSeat> seats;
    QStringList untracked; ///< files that git does not track, and that would be sent
    QStringList notes;     ///< sentences: what is left out, what else may be read, what may follow
    Usage estimate;
    int iteration = 0; ///< Persona

    [[nodiscard]] int callsToSend() const;
};

/// Fails as runPanel() would: with no provider, an unknown lens or persona, or a guard whose domain is unclear.
[[nodiscard]] Result<PanelPlan> planPanel(Workspace &workspace, const PanelRequest &request);

struct SeatProgress {
    QString seat;
    int calls = 0; ///< it grows if a confirming pass or a referral follows
    int callsDone = 0;
    int callsUnderWay = 0;
    Usage usage;                      ///< in this run
    std::optional<SeatResult> result; ///< once its report is stored, or the run has ended without one
    int findingCount = 0;
    QString problem;
};

/// Called on the thread that called runPanel(), whenever a seat's progress changes.
using SeatSink = std::function<void(const SeatProgress &)>;

struct PanelRun {
    RunEnding ending = RunEnding::Finished;
    Usage usage; ///< what this run spent
    Review review;
};

/// Runs the seats in parallel. Each reply is stored as it comes, so the same request again resumes where this one
/// stopped. Cancelling is no error: it ends the run.
[[nodiscard]] Result<PanelRun> runPanel(Workspace &workspace, const PanelRequest &request, const Job &job = {},
                                        const SeatSink &sink = {});

} // namespace gavel
