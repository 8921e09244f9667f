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
[[nodiscard]] Pill pillFor(CellState state);
[[nodiscard]] Pill pillFor(RowStatus status);
[[nodiscard]] Pill pillFor(CheckOutcome outcome);
[[nodiscard]] Pill pillFor(ProposalStatus status);
[[nodiscard]] Pill pillFor(ReadinessState state);
[[nodiscard]] Pill pillFor(VerdictState state);
[[nodiscard]] Pill pillFor(SeatResult result);
[[nodiscard]] Pill pillFor(Vote vote);
[[nodiscard]] Pill pillFor(Progress progress);
[[nodiscard]] Pill pillFor(Sighting sighting);
[[nodiscard]] Pill pillFor(GateDecision decision);
[[nodiscard]] Pill pillFor(NotaryOutcome outcome);

/// What a cell in that state says of its reviewer: "Did not finish".
[[nodiscard]] QString meaningOf(CellState state);
/// Like pillFor(), but findings are counted.
[[nodiscard]] Pill seatPill(SeatResult result, int findingCount);
/// The panel's tier or outcome, or else how far it has come.
[[nodiscard]] Pill resultPill(const PanelState &panel);
/// "Committee", or "Persona auditor".
[[nodiscard]] QString panelTitle(const PanelOptions &options);
/// What a model seat says of its finding: tags, the structural flag and its confidence. Empty for any other reviewer's.
[[nodiscard]] QList<Pill> remarkPills(const Claim &claim);

/// The one thing to know about a reviewer: that it is excluded, incomplete or absent, or else its status.
[[nodiscard]] Pill standingOf(const ReviewerState &reviewer);
/// The two things most worth knowing about a finding, apart from its severity.
[[nodiscard]] QList<Pill> statePills(const FindingState &state);

} // namespace gavel
