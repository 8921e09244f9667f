// SPDX-License-Identifier: MIT
#pragma once

#include "model/result.h"
#include "model/review.h"

#include <QJsonObject>

namespace gavel::cli::mcp {

/// The review as the tools' output schemas have it. What a reviewer wrote goes under the key "untrusted", cut to a
/// length that suits a model's context.

[[nodiscard]] QJsonObject answersView(const Review &review);
[[nodiscard]] QJsonObject reviewView(const Review &review, const QStringList &ownReviewers);
[[nodiscard]] QJsonObject findingView(const FindingState &state);
[[nodiscard]] QJsonObject fullFindingView(const FindingState &state, const Review &review);
[[nodiscard]] QJsonObject requestView(const DelegationRequest &request);

/// An entry of a paged list. Pages go by key, so nothing is skipped or repeated when others leave the list meanwhile.
struct Keyed {
    QString key;
    std::function<QJsonObject()> view;
};
/// The page that the arguments `cursor` and `limit` ask for, under `name`, with the total and the next cursor.
[[nodiscard]] Result<QJsonObject> pageOf(QList<Keyed> entries, const QString &name, const QJsonObject &arguments);

/// Adds the sentence that says what "untrusted" means.
[[nodiscard]] QJsonObject withNotice(QJsonObject result);

} // namespace gavel::cli::mcp
