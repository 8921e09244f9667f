// SPDX-License-Identifier: MIT
#pragma once

#include "workflow/panels/panels.h"
#include "workflow/providers/duties.h"

/// What models do in a cycle without being asked one by one: the verifier reads the findings' code again, the panels
/// that must sit do so, and the gatekeeper's model goes through what they reported. Once the loop has halted, none of
/// it runs.
namespace gavel {

struct FreshReviewRequest {
    ModelChoice verifier;                  ///< its budget is that of the whole run
    bool seatsOnly = false;                ///< no verifier of its own: each seat's provider reads that seat's findings
    QMap<QString, QString> panelProviders; ///< by role; empty for those that each panel had last
};

/// With no calls in it, no model has anything to do; its notes then say what could not be planned.
[[nodiscard]] Result<Disclosure> planFreshReview(Workspace &workspace, const FreshReviewRequest &request);

struct FreshReview {
    Review review;
    QStringList outcomes; ///< a sentence for each thing that was done
    QStringList problems; ///< what did not run or was cut short. The review shows it as not done
    Usage usage;
};

/// Each answer is kept as it comes, so the same request again resumes. Cancelling is an error.
[[nodiscard]] Result<FreshReview> runFreshReview(Workspace &workspace, const FreshReviewRequest &request,
                                                 const Job &job = {}, const SeatSink &sink = {});

} // namespace gavel
