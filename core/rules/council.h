// SPDX-License-Identifier: MIT
#pragma once

#include "model/seatreply.h"

/// What becomes of a council lens's findings before they are recorded.
namespace gavel {

/// The role under which a provider is chosen for the confirming pass.
inline constexpr QStringView confirmingRole = u"council/confirm";
inline constexpr int highestConfidence = 10;

/// Suppresses, with that reason, each finding whose confidence is below the minimum.
void suppressUnsure(QList<Claim> &claims, int minConfidence);

/// The indexes of the findings that the confirming pass tries to refute: the criticals and majors not suppressed.
[[nodiscard]] QList<qsizetype> claimsToConfirm(const QList<Claim> &claims);

/// Marks what the pass refuted, so that it is challenged. The judgments count through claimsToConfirm().
void applyJudgments(QList<Claim> &claims, const QList<Judgment> &judgments);

} // namespace gavel
