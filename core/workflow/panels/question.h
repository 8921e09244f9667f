// SPDX-License-Identifier: MIT
#pragma once

#include "agents/answer.h"
#include "model/ledger.h"
#include "model/result.h"

namespace gavel {

class Context;

/// One call to a model, and what came of it.
struct Question {
    qsizetype part = 0;
    bool isFollowUp = false;
    ProviderSettings provider;
    ModelRequest request;
    AnswerCheck check;
    ContentHash hash; ///< an answer that was stored under it is used again, whichever model gave it
    Usage estimate;
    std::optional<act::ModelCalled> outcome;
    QByteArray reply;

    [[nodiscard]] static Question of(const ProviderSettings &provider, const ModelRequest &request,
                                     const AnswerCheck &check, const QString &salt);
    [[nodiscard]] bool isAnswered() const { return outcome && outcome->ending == CallEnding::Answered; }
    /// It has an answer or a failure. One that was cancelled has neither.
    [[nodiscard]] bool isSettled() const { return outcome && outcome->ending != CallEnding::Cancelled; }
};

/// Gives each unsettled question the answer that an earlier run stored for it, if there is one.
[[nodiscard]] Result<void> recallAnswers(Context &context, QList<Question> &questions);

/// Settles the question and records the call. It has been paid for, so it is kept even if the review has moved on.
[[nodiscard]] Result<void> recordAnswer(Context &context, Question &question, const Answer &answer,
                                        const SnapshotId &snapshot, const QString &seat);

} // namespace gavel
