// SPDX-License-Identifier: MIT
#include "rules/mending.h"

#include "model/tr.h"
#include "rules/committee.h"
#include "rules/filekinds.h"
#include "rules/glob.h"
#include "rules/readiness.h"
#include "rules/wording.h"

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

QList<Stop> checkStops(const QList<CheckResult> &checks)
{
    if (checks.isEmpty())
        return {{StopKind::NoChecks, Tr::tr("The policy declares no checks, so nothing has tested this patch."),
                 Tr::tr("Decide whether reading it is enough.")}};
    QList<Stop> stops;
    for (const CheckResult &check : checks) {
        if (!check.blocking || check.outcome == CheckOutcome::Pass)
            continue;
        if (check.outcome == CheckOutcome::NotRun) {
            stops.append({StopKind::CheckNotRun, Tr::tr("The check %1 did not run. %2").arg(check.id, check.note),
                          Tr::tr("Draft again once it can run, or decide to go on without it.")});
        } else if (check.unpatched == CheckOutcome::Fail) {
            stops.append({StopKind::CheckFailed,
                          Tr::tr("The check %1 fails, as it does without the patch.").arg(check.id),
                          Tr::tr("Decide whether the old failure hides a new one.")});
        } else {
            stops.append({StopKind::CheckFailed, Tr::tr("The check %1 fails with the patch.").arg(check.id),
                          Tr::tr("Reject the patch, or draft it with fewer fixes.")});
        }
    }
    return stops;
}

} // namespace

MenderState menderStateOf(const Record &record)
{
    MenderState mender;
    QList<ProposalState> &proposals = mender.proposals;
    for (const Entry &entry : record.entries()) {
        const bool undone = record.isUndone(entry);
        if (const auto *applied = std::get_if<act::Applied>(&entry.act)) {
            if (ProposalState *state = find(proposals, applied->proposal)) {
                state->status = undone ? ProposalStatus::Undone : ProposalStatus::Applied;
                state->branch = applied->branch;
            }
            mender.roundsUsed += undone ? 0 : 1;
        } else if (undone) {
            continue;
        } else if (const auto *proposed = std::get_if<act::Proposed>(&entry.act)) {
            supersedeWaiting(proposals);
            proposals.removeIf(
                [&](const ProposalState &state) { return state.proposal.hash == proposed->proposal.hash; });
            proposals.append({.proposal = proposed->proposal});
        } else if (const auto *approved = std::get_if<act::Approved>(&entry.act)) {
            mark(proposals, approved->proposal, ProposalStatus::Approved, approved->acceptedRisk);
        } else if (const auto *rejected = std::get_if<act::Rejected>(&entry.act)) {
            mark(proposals, rejected->proposal, ProposalStatus::Rejected, rejected->reason);
        } else if (std::holds_alternative<act::TookOver>(entry.act)) {
            mender.roundsUsed = 0;
        }
    }
    supersedeWaiting(proposals, record.snapshot());
    return mender;
}

QList<Stop> reviewStops(const Review &review)
{
    QList<Stop> stops;
    if (const auto disputes = openDisputesReason(review))
        stops.append({StopKind::OpenDispute, disputes->cause, Tr::tr("Rule on every dispute first.")});
    if (const auto veto = vetoReason(review))
        stops.append({StopKind::Veto, veto->cause, Tr::tr("Rule on that blocker first.")});
    if (review.mender.roundsUsed >= maxMenderRounds) {
        stops.append({StopKind::RoundsUsed, Tr::tr("The Mender has used its %n round(s).", nullptr, maxMenderRounds),
                      Tr::tr("Go on by hand, or take over with a reason to start a new loop.")});
    }
    return stops;
}

QList<Stop> findingStops(const Review &review, const QList<FindingId> &findings)
{
    QList<Stop> stops;
    for (const FindingId &id : findings) {
        const FindingState &state = *review.finding(id);
        if (state.fixable && state.severity == Severity::Critical && !state.finding.claim.cwes.isEmpty()
            && state.status != Status::Upheld) {
            stops.append({StopKind::UnconfirmedBlocker,
                          Tr::tr("%1 is a critical security finding (CWE-%2) that no person has upheld.")
                              .arg(state.label, QString::number(state.finding.claim.cwes.first())),
                          Tr::tr("Uphold it first, or leave it out.")});
        }
    }
    return stops;
}

QList<Stop> patchStops(const Proposal &proposal, const Review &review)
{
    QSet<QString> findingsFiles;
    for (const ProposedFix &fix : proposal.fixes) {
        if (const auto &anchor = review.finding(fix.finding)->finding.evidence.anchor; fix.included && anchor)
            findingsFiles.insert(anchor->path);
    }
    const Globs alwaysHuman(review.settings.policy.alwaysHuman);
    QStringList reserved;
    QStringList beyond;
    for (const ChangedFile &file : proposal.change.files) {
        if (alwaysHuman.match(file.path) || isReservedPath(file.path))
            reserved.append(file.path);
        if (!findingsFiles.contains(file.path))
            beyond.append(file.path);
    }

    QList<Stop> stops = checkStops(proposal.checks);
    if (!reserved.isEmpty())
        stops.append({StopKind::ReservedPath,
                      Tr::tr("The patch edits what is reserved for a person: %1.").arg(someOf(reserved)),
                      Tr::tr("Decide whether it may.")});
    if (!beyond.isEmpty())
        stops.append({StopKind::BeyondFindings,
                      Tr::tr("The patch reaches beyond the findings' files, to %1.").arg(someOf(beyond)),
                      Tr::tr("Decide whether it may.")});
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
