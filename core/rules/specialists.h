// SPDX-License-Identifier: MIT
#pragma once

#include "model/report.h"

namespace gavel {

/// bug-review, code-review, quality-review, security-review, mr-robot and frontier.
[[nodiscard]] QStringList specialistNames();

/// Which of those wrote the report. Empty for any other reviewer.
[[nodiscard]] QString specialistOf(const Report &report);

inline constexpr QStringView supplyChainCategory = u"supply chain";
inline constexpr QStringView aiThreatsCategory = u"AI threats";

/// The categories that the specialist must account for.
[[nodiscard]] QStringList checklistOf(const QString &specialist);

/// Whether the text names the category, by its meaning if it is a built-in one and else by its words.
[[nodiscard]] bool namesCategory(const QString &text, const QString &category);

} // namespace gavel
