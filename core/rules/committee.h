// SPDX-License-Identifier: MIT
#pragma once

#include "model/review.h"
#include "model/seatreply.h"

namespace gavel {

inline constexpr QStringView guardSeat = u"committee/guard";
inline constexpr int smallCommittee = 3;
inline constexpr int largeCommittee = 5;

[[nodiscard]] constexpr bool isCommitteeSize(int members)
{
    return members == smallCommittee || members == largeCommittee;
}

/// Works out which votes still count, and then the tier. There is none until every voice is in, and none from a
/// committee that has not seen this code. An excluded member is left out of the count.
void judgeCommittee(PanelState &panel, const Review &review);

/// Whether the guard raised it as a structural critical or major, or as a critical without saying. The guard's later
/// silence never marks such a finding as fixed: only a person ends a veto.
[[nodiscard]] bool isRaisedAsVeto(const Finding &finding);
/// Those that stand and were not regraded downward. They hold the change from the moment they are raised, through
/// later snapshots.
[[nodiscard]] QList<const FindingState *> vetoBlockers(const Review &review);
/// Empty if there are none.
[[nodiscard]] std::optional<Reason> vetoReason(const Review &review);

/// Gives a finding to each condition that rests on none, and to an objecting vote that has none above info, so that
/// a person has something to rule on.
void addFindingsForVote(SeatReply &reply);

/// The vote of a seat that answered on several parts of a change.
[[nodiscard]] std::optional<Vote> stricterOf(std::optional<Vote> first, std::optional<Vote> second);

/// The members' security and data-integrity findings at places where the guard's own claims name no such harm.
[[nodiscard]] QList<const FindingState *> missedByGuard(const Review &review, const QStringList &members,
                                                        const QList<Claim> &guardClaims);

} // namespace gavel
