// SPDX-License-Identifier: MIT
#pragma once

#include "model/job.h"
#include "model/review.h"
#include "workflow/providers/duties.h"

/// What models do for the gatekeeper: its own examines the reports and weighs defences, and reviewers answer.
namespace gavel {

class Workspace;

/// As it is made, it is what follows a review unasked: seats answer their challenges, and the gatekeeper's model works
/// only if a provider has that role.
struct ValidationRequest {
    QStringList reviewers;              ///< empty for the whole suite; one alone is compared with no other
    QList<ChallengeId> challenges;      ///< if any, only these are answered and judged, and nothing is examined
    ModelChoice gatekeeper;             ///< its budget caps the whole run
    bool withoutGatekeeper = false;     ///< even if one is set up
    std::optional<ModelChoice> standIn; ///< set if the user asks for a model to answer for imported reports
    bool includeMinor = false;          ///< challenges to lesser findings are delegated too
};

struct Validation {
    Review review;
    QStringList outcomes; ///< a sentence for each thing that was done
    QStringList problems; ///< what was not done, and why; running again takes it up
    QString summary;      ///< what has changed, in a line; empty if nothing was done
    Usage usage;
};

/// The calls that can be made now; its notes say which may follow. With no calls, a run has nothing to do.
[[nodiscard]] Result<Disclosure> planValidation(Workspace &workspace, const ValidationRequest &request);

/// Examines each report, compares them, and takes every challenge through its rounds. Each step is recorded as it ends,
/// so a second run does only what is left. A call that fails, is cancelled or would pass the budget is no error.
[[nodiscard]] Result<Validation> validate(Workspace &workspace, const ValidationRequest &request, const Job &job);

/// Whether the challenge waits for a reviewer that Gavel cannot ask, so that a model could stand in.
[[nodiscard]] bool canStandIn(const Review &review, const ChallengeState &challenge);

} // namespace gavel
