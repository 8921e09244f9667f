// SPDX-License-Identifier: MIT
#pragma once

#include "ui/session/pageid.h"
#include "ui/theme/theme.h"

#include <QMap>

class QDateTime;

/// What the frame remembers between runs. Nothing about a review's content is here: that is in the ledger.
namespace gavel::preferences {

struct RecentReview {
    QString directory;
    QString name;

    bool operator==(const RecentReview &) const = default;
};

/// Latest first.
[[nodiscard]] QList<RecentReview> recentReviews();
void noteReview(const RecentReview &review);
/// Takes it off the start page until something is recorded in it after `lastAct`, or it is opened.
void forgetReview(const RecentReview &review, const QDateTime &lastAct);
[[nodiscard]] bool isForgotten(const RecentReview &review, const QDateTime &lastAct);

/// Where the user was in a review.
struct Whereabouts {
    PageId page = PageId::Findings;
    QMap<PageId, QString> places; ///< by Page::place()

    bool operator==(const Whereabouts &) const = default;
};

[[nodiscard]] Whereabouts whereabouts(const RecentReview &review);
void setWhereabouts(const RecentReview &review, const Whereabouts &whereabouts);
[[nodiscard]] bool leftAtStart();
void setLeftAtStart(bool atStart);

[[nodiscard]] Appearance appearance();
void setAppearance(Appearance appearance);
[[nodiscard]] QByteArray geometry();
void setGeometry(const QByteArray &geometry);

/// True the first time that it is called for this reviewer of this review.
[[nodiscard]] bool mayAskCoverage(const QString &directory, const QString &review, const QString &reviewer);
/// The same for the question where a reviewer ran, which holds for the repository.
[[nodiscard]] bool mayAskFolder(const QString &directory, const QString &reviewer);

} // namespace gavel::preferences
