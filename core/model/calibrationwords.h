// SPDX-License-Identifier: MIT
#pragma once

#include "model/calibration.h"

/// How calibration reads, in the window, on the terminal and in reports.
namespace gavel {

/// The shares that the table has a bar for.
enum class Measure { Refuted, Upheld, Dismissed, Alone };
inline constexpr std::array allMeasures{Measure::Refuted, Measure::Upheld, Measure::Dismissed, Measure::Alone};

[[nodiscard]] Share shareOf(const Tally &tally, Measure measure);
[[nodiscard]] QString label(Measure measure);
[[nodiscard]] QString explain(Measure measure);
[[nodiscard]] QString label(Merit merit);
[[nodiscard]] QString label(ShadowAdvice advice);
[[nodiscard]] QString ruleName(const RuleRecord &rule);

/// "25%", or a dash for a share of nothing.
[[nodiscard]] QString percentText(Share share);
/// "3/12"
[[nodiscard]] QString countText(Share share);
/// "$0.42", "at least $0.42", "12,400 tokens, no price" or "unknown".
[[nodiscard]] QString costText(const Spending &spending);

/// The counts behind a merit, in a sentence or two.
[[nodiscard]] QString explain(Merit merit, const Tally &tally);
/// The same with what the reviewer cost.
[[nodiscard]] QString explain(const ReviewerRecord &reviewer);

[[nodiscard]] QString acceptanceCounts(const Acceptance &acceptance);
[[nodiscard]] QString acceptanceAdvice(const Acceptance &acceptance);
[[nodiscard]] QString agreementText(const GateAgreement &agreement);
[[nodiscard]] QString shadowCounts(const ShadowRecord &shadow);
[[nodiscard]] QString shadowAdvice(const ShadowRecord &shadow);
/// "Other model calls: gatekeeper $0.10, mender $1.20." Empty if there were none.
[[nodiscard]] QString otherSpendingText(const CalibrationReport &report);

} // namespace gavel
