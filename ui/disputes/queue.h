// SPDX-License-Identifier: MIT
#pragma once

#include "model/review.h"
#include "ui/widgets/itemlist.h"

namespace gavel {

/// Whose move a case is, in the order of the queue.
enum class Stage {
    Disputed,
    Gate, ///< an escalation, or the Notary's disagreement
    ForPerson,
    ForReviewer,
    Labelled, ///< a challenge that goes to its reviewer only on request
    Decided,
};

/// One finding with all that is undecided about it, one GAP- challenge, or one of the gate's questions.
struct Case {
    QString key; ///< stays the same from stage to stage
    Stage stage = Stage::Disputed;
    std::optional<FindingState> finding;
    std::optional<ChallengeState> challenge; ///< the one that puts it at this stage
    std::optional<Dispute> dispute;
    ListItem item;
};

[[nodiscard]] QString caseKey(const FindingId &finding);
[[nodiscard]] QString caseKey(const Challenge &challenge);

/// By stage, and within each worst first.
[[nodiscard]] QList<Case> queueOf(const Review &review);
/// The key of the first case at that stage, or else of the first of all.
[[nodiscard]] QString firstCase(const Review &review, Stage stage);
/// Those that somebody is expected to act on.
[[nodiscard]] int casesWaiting(const Review &review);

} // namespace gavel
