// SPDX-License-Identifier: MIT
#pragma once

#include "model/review.h"

#include <functional>
#include <variant>

class QBoxLayout;
class QWidget;

namespace gavel {

class Session;
class Workbench;

/// What was said of a finding after its report: by its reviewer, by a verifier and by people.

/// The reviewer's correction with the original, beside or above it. Null unless the finding was amended.
[[nodiscard]] QBoxLayout *amendmentView(Workbench &bench, const FindingState &state, Qt::Orientation orientation);
/// Null unless a verifier has read the finding's code again.
[[nodiscard]] QBoxLayout *rereadingView(Workbench &bench, const FindingState &state);

[[nodiscard]] QList<Comment> commentsOn(const Review &review, const Cluster &cluster);
[[nodiscard]] QList<Comment> commentsOn(const Review &review, const ChallengeId &challenge);
/// With a link that calls `add`.
[[nodiscard]] QBoxLayout *commentsView(const QList<Comment> &comments, const std::function<void()> &add,
                                       const QString &key);
void askForComment(Session &session, QWidget *parent, const QString &title,
                   const std::variant<FindingId, ChallengeId> &subject);

} // namespace gavel
