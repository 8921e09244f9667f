// SPDX-License-Identifier: MIT
#pragma once

#include "model/review.h"
#include "rules/record.h"

namespace gavel {

/// What verifiers last said of each finding.
class Rereadings {
public:
    explicit Rereadings(const Record &record);

    /// Gives the finding its verifier's word on this snapshot, and marks it as fixed if a verifier found it so and no
    /// reviewer has raised it since. A veto's blocker never is.
    void applyTo(FindingState &state) const;

private:
    SnapshotId m_snapshot;
    QHash<FindingId, std::pair<Recorded<act::Verified>, Rereading>> m_latest;
    QHash<SnapshotId, qsizetype> m_cycleOf;
    QList<Recorded<act::Ruled>> m_rulings;
};

/// Whether a verifier has seen the problem in this snapshot's code, so that nobody need confirm a fix.
[[nodiscard]] bool isSeenAgain(const FindingState &state);

/// Why no verifier may speak on it, as a sentence. Empty if one may.
[[nodiscard]] std::optional<QString> whyUnverifiable(const FindingState &state);

} // namespace gavel
