// SPDX-License-Identifier: MIT
#pragma once

#include "formats/export/document.h"
#include "model/review.h"

/// The sections of the validation report, and the phrases that they share.
namespace gavel::doc {

// reportphrases.cpp
[[nodiscard]] Tint tintOf(Severity severity);
/// Whether the report has an entry for the finding. Those outside the scope are only counted.
[[nodiscard]] bool isListed(const FindingState &state);
[[nodiscard]] QString anchorOf(const FindingState &state);
/// Its label, which leads to its entry.
[[nodiscard]] Line reference(const FindingState &state);
/// The same for a challenge's finding; a GAP- challenge has only its label.
[[nodiscard]] Line reference(const ChallengeState &state, const Review &review);
[[nodiscard]] Line severityBadge(const FindingState &state);
/// "Upheld by Ada: it is reachable."
[[nodiscard]] Line rulingLine(const Ruling &ruling);
/// How the challenge ended, or what it waits for.
[[nodiscard]] Line outcomeOf(const ChallengeState &state);
/// A badge for an answer that a model gave in the reviewer's place; otherwise nothing.
[[nodiscard]] Line standInBadge(Responder responder, const QString &model = {});
/// Each question with its answer, and what the gatekeeper made of that.
[[nodiscard]] Bullets roundsOf(const ChallengeState &state);
[[nodiscard]] Heading section(const QString &title, const QString &entry);
/// "Name: 3" with the items beneath, or "Name: none".
[[nodiscard]] Item countedItem(const QString &name, std::vector<Item> items);

// reportreviewers.cpp
[[nodiscard]] Blocks reviewerSection(const Review &review);

// reportcomparison.cpp
[[nodiscard]] Blocks crossValidationSection(const Review &review);
[[nodiscard]] Blocks disputeSection(const Review &review);
[[nodiscard]] Blocks matrixSection(const Review &review);

// reportfindings.cpp
[[nodiscard]] Blocks findingSection(const Review &review);

} // namespace gavel::doc
