// SPDX-License-Identifier: MIT
#pragma once

#include "model/review.h"
#include "rules/patchstops.h"
#include "rules/record.h"

namespace gavel {

/// Every proposal with what became of it, and the rounds used in this loop. Stops are left to reviewStops().
[[nodiscard]] MenderState menderStateOf(const Record &record);

/// What keeps the Mender from drafting anything at all.
[[nodiscard]] QList<Stop> reviewStops(const Review &review);

/// Whether a person will read the patch before it is applied.
enum class Attendance { Attended, Unattended };

/// What keeps it from drafting for this finding: it is a critical one about security, privacy, accessibility or data
/// integrity that no person has upheld.
[[nodiscard]] std::optional<Stop> findingStop(const FindingState &state);
/// Unattended, such a major stops it too, since no person would judge either the finding or its fix.
[[nodiscard]] QList<Stop> findingStops(const Review &review, const QList<FindingId> &findings,
                                       Attendance attendance = Attendance::Attended);

[[nodiscard]] ProposalHash hashOfProposal(const Proposal &proposal);

/// A rejected patch is not offered again.
[[nodiscard]] bool wasRejected(const QByteArray &patch, const MenderState &mender);

} // namespace gavel
