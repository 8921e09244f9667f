// SPDX-License-Identifier: MIT
#pragma once

#include "model/examination.h"
#include "model/result.h"
#include "rules/sampling.h"

/// The gatekeeper's model only proposes challenges. These rules say which are raised, so that it cannot nitpick, invent
/// code, file findings of its own or take a side.
namespace gavel {

inline constexpr int mostOmissionsInAReport = 3;

/// Why a proposed challenge is not raised.
enum class Refusal { NotSampled, NoSuchCode, Nitpick, OutsideItsField, AlreadyReported, TooMany, NoContradiction };

template <class T>
using Admitted = tl::expected<T, Refusal>;

/// A clause, without a capital or a full stop.
[[nodiscard]] QString explain(Refusal refusal);

/// The argument with the code that it rests on, short enough to go into a request's one line.
[[nodiscard]] QString pointingTo(const Excerpt &excerpt, const QString &argument);

/// Whether the evidence check found all of a model's excerpt.
[[nodiscard]] bool isRealCode(const Evidence &evidence);

/// `excerpt` is what the evidence check made of the objection's. The challenges here do not yet name their model.
[[nodiscard]] Admitted<Challenge> admitObjection(const Objection &objection, const Evidence &excerpt,
                                                 const FindingState &finding, const QList<ChallengeType> &checks);

/// The changed files that the reviewer answers for.
[[nodiscard]] QStringList fieldOf(const ReviewerState &reviewer, const Review &review);

/// A question about changed code in the reviewer's field. It has no severity, and never becomes a finding by itself.
[[nodiscard]] Admitted<Challenge> admitOmission(const Objection &omission, const Evidence &excerpt,
                                                const ReviewerState &reviewer, const Review &review);

/// The same question to both sides, each with the other's words.
[[nodiscard]] Admitted<QList<Challenge>> admitOpposition(const Statement &first, const Statement &second,
                                                         const QString &point);

} // namespace gavel
