// SPDX-License-Identifier: MIT
#pragma once

#include "model/calibration.h"
#include "model/ledger.h"
#include "model/review.h"

namespace gavel {

class Dismissals;

/// Holds one review's shadow verdicts against what became of its findings.
class ShadowJudge {
public:
    /// `outcome` is the review as it stands today.
    ShadowJudge(const Review &outcome, ShadowRecord &record) : m_outcome(outcome), m_record(record) {}

    /// Counts one cycle, oldest first. `entries` run to its end, and `opened` is where it starts among them.
    void judge(QList<Entry> entries, qsizetype opened, const Dismissals &elsewhere);

private:
    const Review &m_outcome;
    ShadowRecord &m_record;
    QSet<FindingId> m_blockers;
};

[[nodiscard]] ShadowAdvice adviceFor(const ShadowRecord &record);

} // namespace gavel
