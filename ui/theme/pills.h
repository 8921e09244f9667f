// SPDX-License-Identifier: MIT
#pragma once

#include "model/review.h"
#include "ui/theme/painting.h"

/// How each of the model's states looks, wherever it is shown.
namespace gavel {

[[nodiscard]] Pill pillFor(Severity severity);
[[nodiscard]] Pill pillFor(EvidenceState state);
[[nodiscard]] Pill pillFor(Status status);
[[nodiscard]] Pill pillFor(ReportState state);
[[nodiscard]] Pill pillFor(ChallengeStatus status);
[[nodiscard]] Pill pillFor(RowStatus status);
[[nodiscard]] Pill pillFor(CheckOutcome outcome);
[[nodiscard]] Pill pillFor(ProposalStatus status);
[[nodiscard]] Pill pillFor(ReadinessState state);
[[nodiscard]] Pill pillFor(VerdictState state);

/// The one thing to know about a reviewer: that it is excluded, incomplete or absent, or else its status.
[[nodiscard]] Pill standingOf(const ReviewerState &reviewer);
/// The two things most worth knowing about a finding, apart from its severity.
[[nodiscard]] QList<Pill> statePills(const FindingState &state);

} // namespace gavel
