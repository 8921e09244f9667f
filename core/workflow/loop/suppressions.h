// SPDX-License-Identifier: MIT
#pragma once

#include "model/result.h"
#include "model/review.h"

/// Suppressions are a person's edits to the policy. Gavel drafts them and watches their dates, and changes no file.
namespace gavel {

class Workspace;

enum class Reach {
    Finding,
    File, ///< the finding's rule, in its file
    Everywhere,
};

constexpr auto wireNames(Reach)
{
    return std::array{"finding", "file", "everywhere"};
}

struct SuppressionRequest {
    FindingId finding;
    std::optional<Reach> reach; ///< empty: its file if it has a rule, and else the finding alone
    QString glob;               ///< where it holds, in place of what `reach` says
    QString reason;
    QString until; ///< the last day, as year-month-day; empty for usualExpiry()
};

struct SuppressionDraft {
    Suppression suppression;
    QString entry;     ///< its one line
    QByteArray policy; ///< the whole file with it
    QByteArray patch;  ///< empty if the file's encoding allows none
    QString advice;    ///< sentences: what it would cover, and what makes it take effect
};

[[nodiscard]] QDate usualExpiry();

/// Merges it into the target's policy, or into the work tree's if that has been edited.
[[nodiscard]] Result<SuppressionDraft> draftSuppression(Workspace &workspace, const SuppressionRequest &request);

enum class Validity { InForce, Expiring, Expired };

constexpr auto wireNames(Validity)
{
    return std::array{"in-force", "expiring", "expired"};
}

/// Today, in UTC. One is expiring through its last two weeks.
[[nodiscard]] Validity validityOf(const Suppression &suppression);

/// A sentence for each of the policy's that has expired or soon will, unless a later one renews it.
[[nodiscard]] QStringList expiryNotices(const Policy &policy);

} // namespace gavel
