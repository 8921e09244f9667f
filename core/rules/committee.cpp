// SPDX-License-Identifier: MIT
#include "rules/committee.h"

#include "model/tr.h"
#include "rules/panels.h"
#include "rules/wording.h"

#include <algorithm>

namespace gavel {
namespace {

using Findings = QList<const FindingState *>;

bool namesHarm(const Claim &claim)
{
    return claim.seat && !claim.seat->concerns.isEmpty();
}

/// The votes that still count, and the findings that decide a tier whatever the votes.
struct Count {
    int members = 0;
    int cautions = 0;
    int blocks = 0;
    Vote guard = Vote::Pass;
    Findings guardBlockers;
    Findings harms;
    Findings caveats;

    void add(const SeatState &seat, const Review &review)
    {
        const Findings standing = standingFindingsOf(review, seat.seat.name, Severity::Minor);

        const Vote vote = seat.voteCounts ? seat.voice->vote.value_or(Vote::Pass) : Vote::Pass;
        if (seat.seat.isGuard) {
            guard = vote;
            guardBlockers = standingFindingsOf(review, seat.seat.name, Severity::Major);
            return;
        }
        ++members;
        blocks += vote == Vote::Block ? 1 : 0;
        cautions += vote == Vote::Caution ? 1 : 0;
        if (vote == Vote::Caution)
            caveats += standing;
    }
};

std::pair<Tier, QString> tierOf(const Count &count, const Review &review)
{
    const auto ofMembers = [&](const QString &sentence, int some) {
        return sentence.arg(QString::number(some), QString::number(count.members));
    };
    if (const auto veto = vetoReason(review))
        return {Tier::Veto, veto->cause};
    if (!count.guardBlockers.isEmpty())
        return {Tier::Low, Tr::tr("The guard raised a blocker: %1.").arg(someOf(count.guardBlockers))};
    if (count.guard == Vote::Fail)
        return {Tier::Low, Tr::tr("The guard failed the change.")};
    if (const int objections = count.cautions + count.blocks; 2 * objections > count.members)
        return {Tier::Low, ofMembers(Tr::tr("A majority voted Caution or Block: %1 of %2."), objections)};
    if (!count.harms.isEmpty())
        return {Tier::Low, Tr::tr("Security or data integrity is at stake: %1.").arg(someOf(count.harms))};
    if (count.blocks > 0)
        return {Tier::Medium, ofMembers(Tr::tr("A minority voted Block: %1 of %2."), count.blocks)};
    if (count.guard == Vote::ConditionalPass)
        return {Tier::Medium, Tr::tr("The guard's pass is conditional.")};
    return {Tier::High, count.caveats.isEmpty() ? Tr::tr("No objecting vote stands.")
                                                : Tr::tr("It passes, with caveats: %1.").arg(someOf(count.caveats))};
}

/// Why there is no tier yet.
std::optional<QString> missingVoices(const PanelState &panel, const Review &review)
{
    QStringList awaited;
    bool hasMember = false;
    for (const SeatState &seat : panel.seats) {
        const ReviewerState *reviewer = review.reviewer(seat.seat.name);
        if (!panel.current && (!reviewer || reviewer->presence == Presence::Absent))
            return panel.reason;
        if (seat.seat.isGuard && seat.result == SeatResult::Excluded)
            return Tr::tr("The guard's report is excluded, and there is no tier without it.");
        if (isUnfinished(seat))
            awaited.append(seat.seat.name);
        hasMember |= !seat.seat.isGuard && seat.voice;
    }
    if (!awaited.isEmpty())
        return Tr::tr("There is no tier until every voice is in. Missing: %1.").arg(someOf(awaited));
    return hasMember ? std::nullopt : std::optional(Tr::tr("No member's report counts, so there is no tier."));
}

Claim claimFor(const QString &title, const QString &body, Severity severity)
{
    return {.title = title, .body = body, .severity = severity, .seat = SeatRemarks{.structural = false}};
}

} // namespace

void judgeCommittee(PanelState &panel, const Review &review)
{
    for (SeatState &seat : panel.seats) {
        const bool objects = seat.voice && seat.voice->vote.value_or(Vote::Pass) != Vote::Pass;
        seat.voteCounts = !objects || !standingFindingsOf(review, seat.seat.name, Severity::Minor).isEmpty();
    }
    if (const auto missing = missingVoices(panel, review)) {
        panel.reason = *missing;
        return;
    }
    Count count;
    // A member's finding outlasts its seat, or choosing other members would clear it.
    for (const FindingState &state : review.findings) {
        if (state.stands && state.severity > Severity::Info && namesHarm(state.finding.claim))
            count.harms.append(&state);
    }
    for (const SeatState &seat : std::as_const(panel.seats)) {
        if (seat.voice)
            count.add(seat, review);
    }
    std::tie(panel.tier, panel.reason) = tierOf(count, review);
    if (panel.tier != Tier::High)
        return;
    for (const FindingState *caveat : std::as_const(count.caveats))
        panel.caveats.append(caveat->finding.id);
    panel.tierBlocked = !review.signedOff && std::ranges::any_of(review.checks, &CheckResult::blocks);
    if (panel.tierBlocked)
        panel.reason += u' ' + Tr::tr("A required check has failed or not run; a sign-off accepts that risk.");
}

bool isRaisedAsVeto(const Finding &finding)
{
    const Claim &claim = finding.claim;
    if (finding.reviewer != guardSeat || !claim.seat)
        return false;
    return claim.severity == Severity::Critical ? claim.seat->structural != false
                                                : claim.severity == Severity::Major && claim.seat->structural == true;
}

QList<const FindingState *> vetoBlockers(const Review &review)
{
    Findings blockers = standingFindingsOf(review, guardSeat.toString(), Severity::Major);
    blockers.removeIf([](const FindingState *state) {
        return !isRaisedAsVeto(state->finding) || state->severity < state->finding.claim.severity;
    });
    return blockers;
}

std::optional<Reason> vetoReason(const Review &review)
{
    const Findings blockers = vetoBlockers(review);
    if (blockers.isEmpty())
        return std::nullopt;
    return Reason{Rule::Veto,
                  Tr::tr("The guard vetoes the change with a structural blocker: %1.").arg(someOf(blockers)),
                  Tr::tr("Only a ruling ends a veto; mark it fixed once the design has changed.")};
}

void addFindingsForVote(SeatReply &reply)
{
    const auto isAboveInfo = [](const Claim &claim) { return claim.severity != Severity::Info; };
    const qsizetype own = reply.claims.size();
    for (const Condition &condition : std::as_const(reply.conditions)) {
        const bool hasFinding =
            condition.finding >= 1 && condition.finding <= own && isAboveInfo(reply.claims.at(condition.finding - 1));
        if (!hasFinding && !condition.text.isEmpty())
            reply.claims.append(claimFor(condition.text, Tr::tr("The guard made this a condition."), Severity::Minor));
    }
    const Vote vote = reply.vote.value_or(Vote::Pass);
    if (vote == Vote::Pass || std::ranges::any_of(reply.claims, isAboveInfo))
        return;
    const bool blocks = vote == Vote::Block || vote == Vote::Fail;
    reply.claims.append(claimFor(blocks ? Tr::tr("A vote against the change, with no finding given")
                                        : Tr::tr("A reservation about the change, with no finding given"),
                                 reply.summary, blocks ? Severity::Major : Severity::Minor));
}

std::optional<Vote> stricterOf(std::optional<Vote> first, std::optional<Vote> second)
{
    return std::max(first, second); // members' votes and the guard's each run from mild to strict
}

QList<const FindingState *> missedByGuard(const Review &review, const QStringList &members,
                                          const QList<Claim> &guardClaims)
{
    constexpr int margin = 3;
    Findings missed;
    for (const FindingState &state : review.findings) {
        const Finding &finding = state.finding;
        if (!state.stands || state.carried || state.severity == Severity::Info || !namesHarm(finding.claim)
            || !members.contains(finding.reviewer))
            continue;
        const Anchor at = finding.evidence.anchor.value_or(Anchor());
        const bool covered = std::ranges::any_of(guardClaims, [&](const Claim &claim) {
            const Place place = claim.places.value(0);
            return namesHarm(claim) && claim.severity != Severity::Info && place.path == at.path
                   && place.line >= at.line - margin && place.line <= at.endLine + margin;
        });
        if (!covered)
            missed.append(&state);
    }
    // In an order that does not depend on who answered first, so that a resumed run asks the same question.
    std::ranges::sort(missed, std::less{}, [](const FindingState *state) { return state->finding.id; });
    return missed;
}

} // namespace gavel
