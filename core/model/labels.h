// SPDX-License-Identifier: MIT
#pragma once

#include "model/review.h"

/// The words that people see for the model's values, shared by the window and the terminal.
namespace gavel {

[[nodiscard]] QString label(Severity severity);
[[nodiscard]] QString label(EvidenceState state);
[[nodiscard]] QString label(Status status);
[[nodiscard]] QString label(ReportState state);
[[nodiscard]] QString label(ReviewerStatus status);
[[nodiscard]] QString label(ChallengeType type);
[[nodiscard]] QString label(ChallengeStatus status);
[[nodiscard]] QString label(Resolution resolution);
[[nodiscard]] QString label(RulingKind kind);
[[nodiscard]] QString label(CellState state);
[[nodiscard]] QString label(RowStatus status);
[[nodiscard]] QString label(CheckOutcome outcome);
[[nodiscard]] QString label(ProposalStatus status);
[[nodiscard]] QString label(ReadinessState state);
[[nodiscard]] QString label(VerdictState state);
[[nodiscard]] QString label(Risk risk);
[[nodiscard]] QString label(Channel channel);
[[nodiscard]] QString label(PanelKind kind);
[[nodiscard]] QString label(Vote vote);
[[nodiscard]] QString label(Tier tier);
[[nodiscard]] QString label(PersonaOutcome outcome);
[[nodiscard]] QString label(SeatResult result);
[[nodiscard]] QString label(RunEnding ending);
[[nodiscard]] QString label(Responder responder);
[[nodiscard]] QString label(Ground ground);
[[nodiscard]] QString label(Calibration calibration);
[[nodiscard]] QString label(Route route);
[[nodiscard]] QString label(Depth depth);
[[nodiscard]] QString label(Sighting sighting);
[[nodiscard]] QString label(Progress progress);
[[nodiscard]] QString label(TrialPhase phase);
[[nodiscard]] QString label(GateDecision decision);
[[nodiscard]] QString label(RootCause cause);
[[nodiscard]] QString label(NotaryOutcome outcome);
/// A panel's result in a few words: "LOW", "HIGH, blocked", "NEEDS_REVISION (iteration 2 of 3)", "4 of 6 seats in".
[[nodiscard]] QString resultText(const PanelState &panel);
/// An instruction, short enough for a button: "Rule on 2 disputes". Empty for Step::None.
[[nodiscard]] QString label(const NextStep &next);

/// "2 new, 5 surviving, 0 reopened, 3 fixed"
[[nodiscard]] QString label(const CycleTally &tally);

/// "shop/refund.py:42", or the path alone where there is no line.
[[nodiscard]] QString placeText(const QString &path, int line);
/// Where the finding is, or else where it claims to be. Empty if it names no place.
[[nodiscard]] QString placeText(const Finding &finding);
/// A sentence or two on what the evidence check found, and what that does and does not mean.
[[nodiscard]] QString explainEvidence(const Claim &claim, const Evidence &evidence);
/// The arguments as one would type them.
[[nodiscard]] QString commandText(const QStringList &argv);

} // namespace gavel
