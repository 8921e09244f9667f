// SPDX-License-Identifier: MIT
#pragma once

#include "model/review.h"

/// A review and its parts as lines for people to read.
namespace gavel::cli {

struct Invocation;

// reviewtext.cpp
/// With `everything`, also the findings that are out of play.
[[nodiscard]] QStringList reviewText(const Review &inEnglish, const Invocation &call, bool everything);
/// The cells of a finding in a list.
[[nodiscard]] QStringList findingRow(const FindingState &state, bool speaksForCluster);
/// Readiness, the verdict, and the next thing to do.
[[nodiscard]] QStringList answersText(const Review &inEnglish, const Invocation &call);

// findingtext.cpp
/// The claim, its evidence, any challenge with both positions and every round, and its rulings.
[[nodiscard]] QStringList findingText(const FindingState &state, const Review &review);
[[nodiscard]] QStringList findingsText(const QList<FindingId> &findings, const Review &review);
/// The same for a challenge that has no finding.
[[nodiscard]] QStringList omissionText(const ChallengeState &state, const Review &review);
[[nodiscard]] QString severityText(const FindingState &state);

// matrixtext.cpp
/// Those rows, with the totals of the whole matrix.
[[nodiscard]] QStringList matrixText(const Review &review, const QList<MatrixFile> &files);

// proposaltext.cpp
[[nodiscard]] QStringList proposalText(const ProposalState &state, const Review &review);
[[nodiscard]] QStringList checksText(const QList<CheckResult> &checks);
/// What the review after an applied round shows as fixed, surviving and new. Empty for any other proposal.
[[nodiscard]] QStringList outcomesText(const ProposalState &state, const Review &review);

} // namespace gavel::cli
