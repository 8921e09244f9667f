// SPDX-License-Identifier: MIT
#pragma once

#include "model/job.h"
#include "workflow/workspace.h"

namespace gavel {

inline constexpr int defaultDaysKept = 90;

/// A review, and what would go with it.
struct Prunable {
    QString name;
    QDateTime lastAct;
    int entries = 0;
    int dismissals = 0;    ///< which other reviews go by too
    int patches = 0;       ///< that were applied, and that only the review can take back
    bool isUnsent = false; ///< it has entries that the team's hub lacks

    [[nodiscard]] bool isUnusedFor(int days) const { return lastAct <= QDateTime::currentDateTimeUtc().addDays(-days); }
    /// Whether it goes without being named.
    [[nodiscard]] bool isDueAfter(int days) const { return isUnusedFor(days) && !isUnsent; }
};

/// Every review, oldest first.
[[nodiscard]] Result<QList<Prunable>> surveyForPruning(Workspace &workspace);
/// Those with these names. Fails for a name that none has.
[[nodiscard]] Result<QList<Prunable>> namedAmong(const QList<Prunable> &reviews, const QStringList &names);
/// Its age and size, and what is lost beyond it.
[[nodiscard]] QString describe(const Prunable &review);

struct Pruned {
    int reviews = 0;
    int refs = 0;
    qint64 freedBytes = 0; ///< in the store's folder; git frees the commits at its next gc
};

/// Removes the reviews for good, all or none, and then the refs and the code that no other review needs. Fails if one
/// has changed since it was surveyed.
[[nodiscard]] Result<Pruned> prune(Workspace &workspace, const QList<Prunable> &reviews, const Job &job = {});
[[nodiscard]] QString describe(const Pruned &pruned);

} // namespace gavel
