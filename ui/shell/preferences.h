// SPDX-License-Identifier: MIT
#pragma once

#include "ui/session/workbench.h"
#include "ui/theme/theme.h"

/// What the window remembers between runs. Nothing about a review's content is here: that is in the ledger.
namespace gavel::preferences {

struct RecentReview {
    QString directory;
    QString name;
    VerdictState verdict = VerdictState::NeedsHuman;
};

/// Latest first.
[[nodiscard]] QList<RecentReview> recentReviews();
void noteReview(const RecentReview &review);

[[nodiscard]] PageId page();
void setPage(PageId page);

[[nodiscard]] Appearance appearance();
void setAppearance(Appearance appearance);

[[nodiscard]] QByteArray geometry();
void setGeometry(const QByteArray &geometry);

/// True the first time that it is called for this reviewer of this review.
[[nodiscard]] bool mayAskCoverage(const QString &directory, const QString &review, const QString &reviewer);

/// The same for the question where a reviewer ran, which holds for the repository.
[[nodiscard]] bool mayAskFolder(const QString &directory, const QString &reviewer);

} // namespace gavel::preferences
