// SPDX-License-Identifier: MIT
#pragma once

#include "model/job.h"
#include "workflow/workspace.h"

#include <QDate>

namespace gavel {

struct ReviewSummary {
    QString name;
    int cycle = 0;
    ReadinessState readiness = ReadinessState::NotReady;
    VerdictState verdict = VerdictState::NeedsHuman;
    bool closed = false;
    QDateTime lastAct;
};

/// A review in a line: where it stands, and what it waits for.
struct ReviewOverview {
    ReviewSummary summary;
    NextStep next;
    QList<NextStep> waiting; ///< the decisions that are a person's to make, most pressing first
};

/// Whether asking the gate is all that is left to do.
[[nodiscard]] bool isDueAtGate(const Review &review);

/// Every review, most recently written first. Only those are replayed that may have changed since anybody last asked.
[[nodiscard]] Result<QList<ReviewOverview>> overviews(Workspace &workspace, const Job &job = {});
/// Notes the selected review's overview, which costs little while the workspace has the review at hand, and saves
/// others a replay.
[[nodiscard]] Result<void> noteOverview(Workspace &workspace);

/// A look at a repository that need not be open.
struct Survey {
    QString directory;
    QStringList wanted;            ///< the reviews to include however old they are
    QList<ReviewOverview> reviews; ///< those, and the few that were written last
    bool isMissing = false;        ///< there is no such folder
    std::optional<Error> error;

    QString storeDirectory;
    qint64 ledgerLength = -1;
    QDate day;
};

/// Brings a survey up to date; a first one needs only `directory` and `wanted`. Cheap enough for a poll while nothing
/// has been written. It records nothing, and touches no file of the user's. For any thread.
[[nodiscard]] Survey resurvey(const Survey &last, const Job &job = {});

} // namespace gavel
