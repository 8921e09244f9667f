// SPDX-License-Identifier: MIT
#pragma once

#include "model/review.h"
#include "rules/record.h"

/// How deep a later cycle goes, and whose coverage carries through it.
namespace gavel {

/// A fix may reach this many lines beyond its finding and still be that finding's alone.
inline constexpr int fixMargin = 3;
/// One that grows the code by more lines than this has brought logic of its own.
inline constexpr int mostFixGrowth = 20;

/// What has happened between one cycle and the next.
struct Revision {
    /// From the earlier head to the later, without prose, generated files, added tests, and hunks that only touch
    /// comments or blank lines. Added and renamed files are in it whatever they hold.
    Change logic;
    QStringList dependencyFiles; ///< manifests that gained lines, and submodules
    QStringList apiBreaks;       ///< sentences
    QStringList catalogueFiles;  ///< lenses, personas and prompts that changed
    bool policyChanged = false;
    QStringList applicableSeats; ///< those whose lenses apply now, on the panels that sat
};

/// Why reading the findings again would not be enough, as sentences. Empty if it would.
[[nodiscard]] QStringList escalationsOf(const Review &previous, const Revision &revision);

/// The plan for the cycle after `previous`: a verifier's, unless there is a reason against that.
[[nodiscard]] CyclePlan planAfter(const Review &previous, const Revision &revision);

/// The seats whose earlier reports count for one of these snapshots. That holds from the moment that a verifier or a
/// seat has looked at it, or at once if an approved patch made it.
[[nodiscard]] QStringList restingSeatsOf(const Record &record, const QList<SnapshotId> &snapshots);

/// Why the user or the policy wants a full cycle whatever has changed, as a sentence. Empty if neither does.
[[nodiscard]] std::optional<QString> whyFullIsWanted(const Review &review, const QList<Mode> &modes);

/// The plan for a cycle that is reviewed once more on the same code. It can only deepen.
[[nodiscard]] CyclePlan planAgain(const Review &review, const QList<Mode> &modes, bool policyChanged);

} // namespace gavel
