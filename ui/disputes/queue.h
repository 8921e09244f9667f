// SPDX-License-Identifier: MIT
#pragma once

#include "model/review.h"
#include "ui/widgets/itemlist.h"

namespace gavel {

/// A dispute, or a challenge that is not yet answered.
struct Case {
    FindingState finding;
    std::optional<ChallengeState> challenge;
    std::optional<Dispute> dispute;

    /// It stays the same while a challenge turns into a dispute.
    [[nodiscard]] QString key() const;
    [[nodiscard]] bool waitsForReviewer() const { return !dispute && challenge->status == ChallengeStatus::Open; }
};

/// Disputes, then the challenges that wait for a person, then those that wait for a reviewer. Each worst first.
[[nodiscard]] QList<Case> queueOf(const Review &review);
[[nodiscard]] QList<ListItem> queueItems(const QList<Case> &queue);

} // namespace gavel
