// SPDX-License-Identifier: MIT
#pragma once

#include "../invocation.h"
#include "model/review.h"

class QJsonObject;

/// The results of commands, in the format asked for.
namespace gavel::cli {

/// Prints one or the other, as --format says.
Result<ExitStatus> print(const Invocation &call, const QJsonObject &json, const QStringList &text);
/// Prints the review in the format asked for, with any commands that wait to be trusted.
Result<ExitStatus> printReview(Workspace &workspace, const Review &review, const Invocation &call);
/// Prints what was just done and the answers that follow; as JSON, the review with those lines as "done".
Result<ExitStatus> printOutcome(const QStringList &done, const Review &review, const Invocation &call);
/// The same, where what was done is the latest act of a person.
Result<ExitStatus> printLatestAct(Workspace &workspace, const Review &review, const Invocation &call);

/// A copy to show: in the user's language and, as text, with how far each writer's name can be believed.
[[nodiscard]] Result<Review> reviewToShow(Workspace &workspace, const Review &review, const Invocation &call);

} // namespace gavel::cli
