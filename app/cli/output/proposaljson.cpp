// SPDX-License-Identifier: MIT
#include "json.h"
#include "model/text.h"
#include "model/tr.h"

namespace gavel::cli {
namespace {

QJsonArray idsOf(const QList<FindingId> &findings)
{
    return arrayOf(findings, &FindingId::hex);
}

QJsonObject stopJson(const Stop &stop)
{
    return {{u"kind"_s, wireName(stop.kind)},
            {u"reason"_s, stop.reason},
            {u"decision"_s, stop.decision},
            {u"findings"_s, idsOf(stop.findings)},
            {u"evidence"_s, orNull(stop.evidence)}};
}

QJsonObject fixJson(const ProposedFix &fix)
{
    return {{u"finding"_s, fix.finding.hex},
            {u"included"_s, fix.included},
            {u"note"_s, orNull(fix.note)},
            {u"paths"_s, strings(fix.paths)},
            {u"by_model"_s, !fix.treeAfter.isNull()},
            {u"partial"_s, fix.partial},
            {u"stop"_s, fix.stop ? stopJson(*fix.stop) : QJsonValue()}};
}

QJsonObject tieJson(const HunkTie &tie, const Change &change)
{
    const Hunk &hunk = change.find(tie.path)->hunks[tie.hunk];
    return {{u"path"_s, tie.path},           {u"old_start"_s, hunk.oldStart}, {u"old_count"_s, hunk.oldCount},
            {u"new_start"_s, hunk.newStart}, {u"new_count"_s, hunk.newCount}, {u"findings"_s, idsOf(tie.findings)}};
}

QJsonObject trialJson(const Trial &trial)
{
    return {{u"phase"_s, wireName(trial.phase)},
            {u"findings"_s, idsOf(trial.findings)},
            {u"as_expected"_s, trial.asExpected},
            {u"check"_s, checkJson(trial.result)}};
}

QJsonObject outcomeJson(const FixOutcome &outcome)
{
    return {{u"finding"_s, outcome.finding.hex},
            {u"progress"_s, wireName(outcome.progress)},
            {u"evidence"_s, orNull(outcome.evidence)}};
}

} // namespace

QJsonObject checkJson(const CheckResult &check)
{
    return {{u"id"_s, check.id},
            {u"result"_s, wireName(check.outcome)},
            {u"command"_s, strings(check.argv)},
            {u"blocking"_s, check.blocking},
            {u"note"_s, orNull(check.note)},
            {u"output"_s, orNull(check.output)},
            {u"sandboxed"_s, check.sandboxed},
            {u"unpatched"_s, orNull(check.unpatched)}};
}

QJsonObject toJson(const ProposalState &state)
{
    const Proposal &proposal = state.proposal;
    return {{u"hash"_s, proposal.hash.hex},
            {u"status"_s, wireName(state.status)},
            {u"snapshot"_s, proposal.snapshot.hex},
            {u"patch"_s, decodeText(proposal.patch).text},
            {u"checks"_s, arrayOf(proposal.checks, checkJson)},
            {u"fixes"_s, arrayOf(proposal.fixes, fixJson)},
            {u"stops"_s, arrayOf(proposal.stops, stopJson)},
            {u"branch"_s, orNull(state.branch)},
            {u"kind"_s, wireName(proposal.kind)},
            {u"round"_s, positiveOrNull(state.round)},
            {u"note"_s, orNull(state.note)},
            {u"model"_s, orNull(proposal.model)},
            {u"tokens"_s, proposal.usage.tokens()},
            {u"part_of"_s, orNull(proposal.partOf.hex)},
            {u"test_paths"_s, strings(proposal.testPaths)},
            {u"other_paths"_s, strings(proposal.otherPaths)},
            {u"ties"_s, arrayOf(proposal.ties, [&](const HunkTie &tie) { return tieJson(tie, proposal.change); })},
            {u"trials"_s, arrayOf(proposal.trials, trialJson)},
            {u"outcomes"_s, arrayOf(state.outcomes, outcomeJson)}};
}

} // namespace gavel::cli
