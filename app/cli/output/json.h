// SPDX-License-Identifier: MIT
#pragma once

#include "model/review.h"

#include <QJsonArray>
#include <QJsonObject>

/// The JSON that scripts rely on. Fields may be added; none is renamed or removed. Absent values are null.
namespace gavel::cli {

/// Prints gavel.review/1 and `more` fields, with all findings or those given.
void printReviewJson(const Review &review, const QJsonObject &more = {});
void printReviewJson(const Review &review, const QJsonObject &more, const QList<const FindingState *> &findings);
/// Prints them piece by piece, as the items of that list.
void printFindingsJson(const QList<const FindingState *> &findings);

[[nodiscard]] QJsonObject toJson(const FindingState &state);
[[nodiscard]] QJsonObject toJson(const ProposalState &state);
[[nodiscard]] QJsonObject toJson(const DelegationRequest &request);
[[nodiscard]] QJsonObject toJson(const Dispute &dispute);
[[nodiscard]] QJsonObject toJson(const ChallengeState &state);
/// The finding with its body, its code, what it was before an amendment, its challenges and the comments on it.
[[nodiscard]] QJsonObject inFullJson(const FindingState &state, const Review &review);
[[nodiscard]] QJsonObject commentJson(const Comment &comment);
[[nodiscard]] QJsonObject checkJson(const CheckResult &check);
[[nodiscard]] QJsonObject matrixToJson(const Review &review);

[[nodiscard]] QJsonValue orNull(const QString &text);
/// For a line or a count, where 0 means that there is none.
[[nodiscard]] QJsonValue positiveOrNull(int number);
[[nodiscard]] QJsonArray strings(const QStringList &texts);

template <class T>
[[nodiscard]] QJsonValue orNull(const std::optional<T> &value)
{
    if constexpr (WireEnum<T>)
        return value ? QJsonValue(wireName(*value)) : QJsonValue();
    else
        return value ? QJsonValue(*value) : QJsonValue();
}

template <class Items, class Convert>
[[nodiscard]] QJsonArray arrayOf(const Items &items, Convert convert)
{
    QJsonArray array;
    for (const auto &item : items)
        array.append(std::invoke(convert, item));
    return array;
}

template <class Items>
[[nodiscard]] QJsonArray arrayOf(const Items &items)
{
    return arrayOf(items, [](const auto &item) { return toJson(item); });
}

} // namespace gavel::cli
