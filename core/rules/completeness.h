// SPDX-License-Identifier: MIT
#pragma once

#include "model/challenge.h"
#include "model/findingview.h"
#include "model/report.h"
#include "rules/changetopics.h"

namespace gavel {

/// Whether a checklist binds the report: it is a specialist's, is complete, and was stored with its sections.
[[nodiscard]] bool isBoundByChecklist(const Report &report);

/// One challenge for the categories of `checklist` that such a report skips with no reason, and one for each topic of
/// the change that it should have assessed and did not. A checklist entry, a section or a finding of that category
/// accounts for one. `findings` may hold other reviewers' too.
[[nodiscard]] QList<Challenge> completenessChallenges(const Report &report, const QStringList &checklist,
                                                      const FindingView &findings, const ChangeTopics &topics);

/// The challenge's categories that a reviewer's answer still leaves out.
[[nodiscard]] QStringList categoriesLeftOut(const Challenge &challenge, const QString &answer);

} // namespace gavel
