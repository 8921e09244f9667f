// SPDX-License-Identifier: MIT
#include "rules/mendrounds.h"

#include "model/tr.h"
#include "rules/wording.h"

#include <algorithm>
#include <ranges>

namespace gavel {
namespace {

constexpr int stalledRounds = 2;

bool isRound(const ProposalState &state)
{
    return state.status == ProposalStatus::Applied && state.proposal.kind == ProposalKind::Fixes;
}

/// The same problem, raised anew in other words or by another voice.
const FindingState *successorOf(const FindingState &state, const Review &review)
{
    const Cluster *cluster = review.cluster(state.cluster);
    for (const FindingId &id : cluster ? cluster->findings : QList<FindingId>()) {
        if (const FindingState *other = review.finding(id); other->isNew && other->stands)
            return other;
    }
    return nullptr;
}

FixOutcome outcomeOf(const ProposedFix &fix, const Review &review)
{
    const FindingState *state = review.finding(fix.finding);
    if (!state)
        return {fix.finding, Progress::Unconfirmed, Tr::tr("The review no longer holds this finding.")};
    if (state->status == Status::Fixed || state->status == Status::Withdrawn) {
        const FindingState *successor = successorOf(*state, review);
        if (!successor) {
            return {fix.finding, Progress::Resolved,
                    state->statusNote.isEmpty() ? Tr::tr("A person confirmed the fix.") : state->statusNote};
        }
        state = successor;
    }
    if (state->severity < fix.severity) {
        return {fix.finding, Progress::Lowered,
                Tr::tr("It was %1, and is now rated %2.").arg(wireName(fix.severity), wireName(state->severity))};
    }
    const Sighting sighting = state->rereading ? state->rereading->sighting : Sighting::Unsure;
    if (sighting == Sighting::Narrowed)
        return {fix.finding, Progress::Narrowed, state->rereading->reasoning};
    if (sighting == Sighting::Present)
        return {fix.finding, Progress::None, state->rereading->reasoning};
    if (state->carried || state->finding.byPerson)
        return {fix.finding, Progress::Unconfirmed, Tr::tr("No reviewer has looked at it since the patch.")};
    return {fix.finding, Progress::None,
            Tr::tr("%1 raised it again on the patched code.").arg(state->finding.reviewer)};
}

QList<FixOutcome> keptOutcomes(const ProposalHash &hash, const Record &record)
{
    const auto &cycles = record.cycles();
    for (qsizetype next = cycles.size() - 1; next > 0; --next) {
        if (cycles[next - 1]->proposal == hash && cycles[next]->previous)
            return cycles[next]->previous->fixes;
    }
    return {};
}

/// Oldest first.
QList<const ProposalState *> roundsOfThisLoop(const MenderState &mender)
{
    QList<const ProposalState *> rounds;
    for (const ProposalState &state : mender.proposals) {
        if (isRound(state))
            rounds.append(&state);
    }
    return rounds.last(std::clamp<qsizetype>(mender.roundsUsed, 0, rounds.size()));
}

QString labelsOf(const QList<FindingId> &findings, const Review &review)
{
    QStringList labels;
    for (const FindingId &id : findings)
        labels.append(review.finding(id) ? review.finding(id)->label : id.brief());
    return someOf(labels);
}

std::optional<Stop> fruitlessRoundStop(const ProposalState &round, const Review &review)
{
    const auto isStalled = [](const FixOutcome &outcome) { return outcome.progress == Progress::None; };
    if (round.outcomes.isEmpty() || !std::ranges::all_of(round.outcomes, isStalled))
        return std::nullopt;
    Stop stop{.kind = StopKind::NoProgress,
              .decision = Tr::tr("Go on by hand, or take over with a reason to start a new loop."),
              .evidence = round.outcomes.first().evidence};
    for (const FixOutcome &outcome : round.outcomes)
        stop.findings.append(outcome.finding);
    stop.reason = Tr::tr("Round %1 made no progress on any of its findings: %2.")
                      .arg(round.round)
                      .arg(labelsOf(stop.findings, review));
    return stop;
}

} // namespace

void settleRounds(Review &review, const Record &record)
{
    QSet<FindingId> mendedLater;
    for (ProposalState &state : std::views::reverse(review.mender.proposals)) {
        if (!isRound(state))
            continue;
        const QList<FixOutcome> kept = keptOutcomes(state.proposal.hash, record);
        state.outcomes.clear();
        for (const ProposedFix &fix : std::as_const(state.proposal.fixes)) {
            if (!fix.included)
                continue;
            const auto found = std::ranges::find(kept, fix.finding, &FixOutcome::finding);
            const FixOutcome then = found == kept.end() ? FixOutcome{.finding = fix.finding} : *found;
            const bool isOpen = then.progress == Progress::Unconfirmed && !mendedLater.contains(fix.finding);
            state.outcomes.append(isOpen ? outcomeOf(fix, review) : then);
            mendedLater.insert(fix.finding);
        }
    }
}

QSet<QString> pathsOfApprovedPatches(const Review &review, const Record &record)
{
    QSet<ProposalHash> lineage;
    for (const auto &cycle : std::views::reverse(record.cycles())) {
        if (cycle->proposal.isNull())
            break;
        lineage.insert(cycle->proposal);
    }
    QHash<QString, int> patchedLines;
    for (const ProposalState &state : review.mender.proposals) {
        if (!lineage.contains(state.proposal.hash))
            continue;
        for (const ChangedFile &file : state.proposal.change.files)
            patchedLines[file.path] += file.added() + file.removed();
    }
    QSet<QString> paths;
    for (const ChangedFile &file : review.change.files) {
        if (file.added() + file.removed() <= patchedLines.value(file.path, -1))
            paths.insert(file.path);
    }
    return paths;
}

QList<Stop> stallStops(const Review &review)
{
    QList<Stop> stops;
    Stop stalled{.kind = StopKind::FindingStalled,
                 .decision = Tr::tr("Fix it by hand or rule on it, and take over with a reason to start a new loop.")};
    QHash<FindingId, int> inARow;
    for (const ProposalState *round : roundsOfThisLoop(review.mender)) {
        if (const auto stop = fruitlessRoundStop(*round, review))
            stops.append(*stop);
        for (const FixOutcome &outcome : round->outcomes) {
            int &count = inARow[outcome.finding];
            count = outcome.progress == Progress::None ? count + 1 : 0;
            if (count == stalledRounds) {
                stalled.findings.append(outcome.finding);
                stalled.evidence = outcome.evidence;
            }
        }
    }
    if (!stalled.findings.isEmpty()) {
        stalled.reason = Tr::tr("Two rounds have made no progress on %1.").arg(labelsOf(stalled.findings, review));
        stops.append(stalled);
    }
    return stops;
}

} // namespace gavel
