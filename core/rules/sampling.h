// SPDX-License-Identifier: MIT
#pragma once

#include "model/review.h"

/// What the gatekeeper's model is asked about.
namespace gavel {

/// A finding, and the challenges that a model may raise against it.
struct SampledFinding {
    FindingId id;
    QList<ChallengeType> checks;
};

/// Whether a model examines the report: one that counts, is on code, and is neither an analyser's nor a person's own.
[[nodiscard]] bool isExaminable(const ReviewerState &reviewer, const Review &review);

/// That share of the findings, rounded up. The seed alone decides which, whatever their order.
[[nodiscard]] QList<FindingId> drawSample(QList<FindingId> findings, int percent, const QString &seed);

/// The report's findings that are still to be decided, in its order. Existence is checked for all critical and major
/// ones and 30% of the minor, accuracy for all critical and 50% of the major, proportionality for all. The draw is from
/// the findings as they were reported, so no ruling or answer changes it. One whose citation is refuted waits until it
/// has real code.
[[nodiscard]] QList<SampledFinding> sampleOf(const ReviewerState &reviewer, const Review &review);

/// One reviewer's finding, or its word that some code is sound.
struct Statement {
    QString reviewer;
    Anchor anchor;
    const FindingState *finding = nullptr; ///< null for a clearance
    std::optional<AnchoredClearance> clearance;

    [[nodiscard]] bool isSerious() const { return finding && finding->severity >= Severity::Major; }
};

/// What the examinable reports say about real places, by file and line. It points into the review.
[[nodiscard]] QList<Statement> statementsOf(const Review &review);

/// Whether two of them could make a contradiction: they are of different reviewers, and one is critical or major.
[[nodiscard]] bool mayContradict(const QList<Statement> &statements);

/// Changes whenever an examinable report comes, goes or is replaced.
[[nodiscard]] ContentHash hashOfSuite(const Review &review);

} // namespace gavel
