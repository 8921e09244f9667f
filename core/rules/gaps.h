// SPDX-License-Identifier: MIT
#pragma once

#include "model/review.h"
#include "rules/exchanges.h"

/// Changed code that no reviewer is known to have looked at.
namespace gavel {

/// What reviewers answered about the gaps of the code under review. An approved patch does not void an answer.
struct GapAnswers {
    SnapshotId since;                       ///< the snapshot that those patches started from
    QHash<QString, QString> askedOf;        ///< the reviewer, by path
    QHash<QString, QSet<QString>> examined; ///< the paths, by reviewer
};

[[nodiscard]] GapAnswers gapAnswersOf(const Record &record, const Exchanges &exchanges);

/// A challenge for each folder of gaps, put to the reviewer most likely to answer for it; ten to a reviewer at most.
/// There is none where no reviewer can answer. The matrix must be built.
[[nodiscard]] QList<ChallengeState> gapChallenges(const Review &review, const GapAnswers &answers,
                                                  const Exchanges &exchanges);

} // namespace gavel
