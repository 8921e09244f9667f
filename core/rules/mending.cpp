// SPDX-License-Identifier: MIT
#include "rules/mending.h"

#include "model/tr.h"
#include "rules/committee.h"
#include "rules/loop.h"
#include "rules/mendrounds.h"
#include "rules/readiness.h"

#include <QRegularExpression>

#include <algorithm>

namespace gavel {
namespace {

ProposalState *find(QList<ProposalState> &proposals, const ProposalHash &hash)
{
    const auto found =
        std::ranges::find(proposals, hash, [](const ProposalState &state) { return state.proposal.hash; });
    return found == proposals.end() ? nullptr : &*found;
}

void supersedeWaiting(QList<ProposalState> &proposals, const SnapshotId &except = {})
{
    for (ProposalState &state : proposals) {
        if (state.status <= ProposalStatus::Approved && state.proposal.snapshot != except)
            state.status = ProposalStatus::Superseded;
    }
}

void mark(QList<ProposalState> &proposals, const ProposalHash &hash, ProposalStatus status, const QString &note)
{
    if (ProposalState *state = find(proposals, hash)) {
        state->status = status;
        state->note = note;
    }
}

/// Gives 1 if that makes a round.
int markApplied(ProposalState *state, const act::Applied &applied, bool undone)
{
    if (state) {
        state->status = undone ? ProposalStatus::Undone : ProposalStatus::Applied;
        state->branch = applied.branch;
    }
    return undone || (state && state->proposal.kind != ProposalKind::Fixes) ? 0 : 1;
}

void numberWaiting(MenderState &mender)
{
    for (ProposalState &state : mender.proposals) {
        if (state.status <= ProposalStatus::Approved && state.proposal.kind == ProposalKind::Fixes)
            state.round = mender.roundsUsed + 1;
    }
}

/// The harm that a finding is about, if it is one of those that need a person's judgment, and what shows that.
std::optional<std::pair<QString, QString>> graveConcernOf(const Finding &finding)
{
    const Claim &claim = finding.claim;
    if (!claim.cwes.isEmpty())
        return std::pair(Tr::tr("security"), u"CWE-%1"_s.arg(claim.cwes.first()));
    if (claim.seat && !claim.seat->concerns.isEmpty()) {
        const bool isSecurity = claim.seat->concerns.first() == Concern::Security;
        return std::pair(isSecurity ? Tr::tr("security") : Tr::tr("data-integrity"), Tr::tr("its reviewer's tag"));
    }
    if (claim.cvss)
        return std::pair(Tr::tr("security"), u"CVSS"_s);

    const auto words = [](const QString &pattern) {
        return QRegularExpression(uR"(\b(?:%1)\b)"_s.arg(pattern), QRegularExpression::CaseInsensitiveOption);
    };
    static const std::array vocabulary{
        words(u"security|mr-robot|vulnerab\\w+|injection|xss|csrf|ssrf|rce|traversal|(?:un)?auth(?:entic|ori[sz])\\w+|"
              "credentials?|passwords?|secrets?|privileges?"_s),
        words(u"privacy|pii|gdpr|personal (?:data|information)"_s),
        words(u"accessibility|a11y|wcag|aria|screen readers?"_s),
        words(u"data[- ](?:integrity|loss)|corrupt\\w*|lost (?:updates?|writes?)"_s)};
    const std::array names{Tr::tr("security"), Tr::tr("privacy"), Tr::tr("accessibility"), Tr::tr("data-integrity")};
    const QString said = QStringList{claim.title, claim.category, claim.ruleId, finding.reviewer}.join(u'\n');
    for (size_t index = 0; index < vocabulary.size(); ++index) {
        if (const QRegularExpressionMatch match = vocabulary[index].match(said); match.hasMatch())
            return std::pair(names[index], u'"' + match.captured() + u'"');
    }
    return std::nullopt;
}

Stop stopAbout(const QList<const FindingState *> &findings, Stop stop)
{
    constexpr qsizetype shown = 5;
    QStringList titles;
    for (const FindingState *state : findings) {
        stop.findings.append(state->finding.id);
        titles.append(u"%1: %2"_s.arg(state->label, state->finding.claim.title));
    }
    stop.evidence = titles.mid(0, shown).join(u'\n');
    return stop;
}

QList<const FindingState *> disputedFindings(const Review &review)
{
    QList<const FindingState *> findings;
    for (const Dispute &dispute : review.disputes) {
        if (const FindingState *state = review.finding(dispute.finding); state && !findings.contains(state))
            findings.append(state);
    }
    return findings;
}

QList<const FindingState *> standingFindings(const Review &review)
{
    QList<const FindingState *> findings;
    for (const Cluster &cluster : review.clusters) {
        if (cluster.stands)
            findings.append(review.finding(cluster.findings.first()));
    }
    return findings;
}

std::optional<Stop> graveFindingStop(const FindingState &state, Severity atLeast)
{
    if (state.severity < atLeast || state.status == Status::Upheld || state.finding.byPerson)
        return std::nullopt;
    const auto concern = graveConcernOf(state.finding);
    if (!concern)
        return std::nullopt;
    const bool isCritical = state.severity == Severity::Critical;
    const QString reason = isCritical ? Tr::tr("%1 is a critical %2 finding (%3) that no person has upheld.")
                                      : Tr::tr("%1 is a major %2 finding (%3) that no person has upheld.");
    return stopAbout({&state}, {StopKind::UnconfirmedBlocker, reason.arg(state.label, concern->first, concern->second),
                                isCritical ? Tr::tr("Uphold it first, or leave it out.")
                                           : Tr::tr("Uphold it first, leave it out, or approve the patch yourself.")});
}

} // namespace

MenderState menderStateOf(const Record &record)
{
    MenderState mender;
    QList<ProposalState> &proposals = mender.proposals;
    const Entry *loopStart = loopStartOf(record);
    for (const Entry &entry : record.entries()) {
        const bool undone = record.isUndone(entry);
        if (const auto *applied = std::get_if<act::Applied>(&entry.act)) {
            mender.roundsUsed += markApplied(find(proposals, applied->proposal), *applied, undone);
        } else if (undone) {
            continue;
        } else if (const auto *proposed = std::get_if<act::Proposed>(&entry.act)) {
            supersedeWaiting(proposals);
            proposals.removeIf(
                [&](const ProposalState &state) { return state.proposal.hash == proposed->proposal.hash; });
            proposals.append({.proposal = proposed->proposal});
            numberWaiting(mender);
        } else if (const auto *approved = std::get_if<act::Approved>(&entry.act)) {
            mark(proposals, approved->proposal, ProposalStatus::Approved, approved->acceptedRisk);
        } else if (const auto *rejected = std::get_if<act::Rejected>(&entry.act)) {
            mark(proposals, rejected->proposal, ProposalStatus::Rejected, rejected->reason);
        } else if (&entry == loopStart || std::holds_alternative<act::TookOver>(entry.act)) {
            mender.roundsUsed = 0;
            numberWaiting(mender);
        }
    }
    supersedeWaiting(proposals, record.snapshot());
    return mender;
}

QList<Stop> reviewStops(const Review &review)
{
    const QString takeOver = Tr::tr("Go on by hand, or take over with a reason to start a new loop.");
    QList<Stop> stops;
    if (const auto disputes = openDisputesReason(review))
        stops.append(stopAbout(disputedFindings(review),
                               {StopKind::OpenDispute, disputes->cause, Tr::tr("Rule on every dispute first.")}));
    if (const auto veto = vetoReason(review))
        stops.append(
            stopAbout(vetoBlockers(review), {StopKind::Veto, veto->cause, Tr::tr("Rule on that blocker first.")}));
    if (review.mender.roundsUsed >= maxMenderRounds) {
        stops.append(stopAbout(standingFindings(review),
                               {StopKind::RoundsUsed,
                                Tr::tr("The Mender has used its %n round(s).", nullptr, maxMenderRounds), takeOver}));
    }
    if (review.loop.stop) {
        const QString reason =
            review.loop.stop == LoopStop::Stalled
                ? Tr::tr("The loop has stopped after %n cycle(s) in a row without fewer standing findings.", nullptr,
                         maxStalledCycles)
                : Tr::tr("The loop has stopped after %n cycle(s).", nullptr, maxLoopCycles);
        stops.append(stopAbout(standingFindings(review), {StopKind::LoopStopped, reason, takeOver}));
    }
    return stops + stallStops(review);
}

std::optional<Stop> findingStop(const FindingState &state)
{
    return graveFindingStop(state, Severity::Critical);
}

QList<Stop> findingStops(const Review &review, const QList<FindingId> &findings, Attendance attendance)
{
    const Severity atLeast = attendance == Attendance::Unattended ? Severity::Major : Severity::Critical;
    QList<Stop> stops;
    for (const FindingId &id : findings) {
        if (const auto stop = graveFindingStop(*review.finding(id), atLeast))
            stops.append(*stop);
    }
    return stops;
}

ProposalHash hashOfProposal(const Proposal &proposal)
{
    QStringList findings;
    for (const ProposedFix &fix : proposal.fixes) {
        if (fix.included)
            findings.append(fix.finding.hex);
    }
    findings.sort();
    return {hashOfParts(QStringList{hashOf(proposal.patch).hex, proposal.snapshot.hex} + findings)};
}

bool wasRejected(const QByteArray &patch, const MenderState &mender)
{
    return std::ranges::any_of(mender.proposals, [&](const ProposalState &state) {
        return state.status == ProposalStatus::Rejected && state.proposal.patch == patch;
    });
}

} // namespace gavel
