// SPDX-License-Identifier: MIT
#pragma once

#include "model/agent.h"
#include "model/job.h"
#include "model/result.h"
#include "model/review.h"
#include "workflow/gatekeeper/delegation.h"

class QJsonObject;

namespace gavel {

class Workspace;

/// All that a coding agent may do to a review. None of it runs a repository's command or calls a model, and the errors
/// are worded for the agent.

/// Snapshots the review's change again, or for a new review the work tree; the agent chooses no range. The policy's
/// analysers are recorded as not run. With `keepName`, a review that its target has absorbed is not left for a new one.
[[nodiscard]] Result<Review> snapshotForAgent(Workspace &workspace, bool keepName, const Job &job);

/// Takes in a report in any format. One that cannot be read is an error, and is not recorded.
[[nodiscard]] Result<Review> submitAgentReport(Workspace &workspace, const Agent &agent, const QString &reviewer,
                                               const QByteArray &report, const Job &job);

/// The reviewers of this review that the agent speaks for.
[[nodiscard]] QStringList reviewersOfAgent(const Review &review, const Agent &agent);
/// The open challenges to those reviewers, on minor findings too.
[[nodiscard]] QList<DelegationRequest> requestsForAgent(const Review &review, const Agent &agent);

struct AgentAnswer {
    QString label; ///< of the request
    Resolution resolution = Resolution::Defended;
    QString evidence;
    QString amended;
};
[[nodiscard]] Result<ResponsesTaken> answerAsAgent(Workspace &workspace, const Agent &agent, const AgentAnswer &answer);

/// A tool's arguments if they fit its schema, with their enum values spelt as there.
[[nodiscard]] Result<QJsonObject> fittedArguments(const QJsonObject &arguments, const QJsonObject &schema);

} // namespace gavel
