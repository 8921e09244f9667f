// SPDX-License-Identifier: MIT
#pragma once

#include "model/ledger.h"

/// The stored form of every value in the ledger: its fields, each under a name that never changes.
/// `io` is a Writer or a Reader of store/jsoncodec.h.
namespace gavel::codec {

// clang-format off
void fields(auto &io, ChangeSpec &v) { io("kind", v.kind)("target", v.target)("head", v.head); }
void fields(auto &io, Snapshot &v)
{
    io("id", v.id)("base_tree", v.baseTree)("head_tree", v.headTree)("target_tree", v.targetTree)
      ("target_commit", v.targetCommit)("head_commit", v.headCommit)("uncommitted", v.uncommitted)
      ("own_work", v.ownWork)("original_tree", v.originalTree)("partial", v.partial)("target_name", v.targetName)
      ("head_name", v.headName);
}
void fields(auto &io, Hunk &v)
{
    io("old_start", v.oldStart)("old_count", v.oldCount)("new_start", v.newStart)("new_count", v.newCount)
      ("heading", v.heading);
}
void fields(auto &io, Function &v) { io("name", v.name)("line", v.line)("end_line", v.endLine); }
void fields(auto &io, ChangedFile &v)
{
    io("path", v.path)("old_path", v.oldPath)("status", v.status)("content", v.content)("hunks", v.hunks)
      ("functions", v.functions);
}
void fields(auto &io, Change &v) { io("files", v.files); }

void fields(auto &io, Place &v) { io("path", v.path)("line", v.line)("end_line", v.endLine); }
void fields(auto &io, Quote &v) { io("text", v.text)("kind", v.kind); }
void fields(auto &io, TextEdit &v)
{
    io("path", v.path)("start_line", v.startLine)("start_column", v.startColumn)("end_line", v.endLine)
      ("end_column", v.endColumn)("offset", v.offset)("length", v.length)("unit", v.unit)("text", v.text);
}
void fields(auto &io, Fix &v) { io("description", v.description)("edits", v.edits); }
void fields(auto &io, TrailStep &v) { io("place", v.place)("note", v.note); }
void fields(auto &io, Trail &v) { io("is_flow", v.isFlow)("steps", v.steps); }
void fields(auto &io, Reply &v) { io("author", v.author)("text", v.text); }
void fields(auto &io, SeatRemarks &v)
{
    io("concerns", v.concerns)("structural", v.structural)("confidence", v.confidence)("doubt", v.doubt);
}
void fields(auto &io, Cvss &v) { io("vector", v.vector)("tenths", v.tenths); }
void fields(auto &io, Thread &v) { io("id", v.id)("url", v.url)("commit", v.commit)("old_side", v.oldSide); }

void fields(auto &io, Claim &v)
{
    io("source_id", v.sourceId)("rule_id", v.ruleId)("title", v.title)("body", v.body)
      ("source_severity", v.sourceSeverity)("severity", v.severity)("places", v.places)("quotes", v.quotes)
      ("fix", v.fix)("cwes", v.cwes)("trails", v.trails)("replies", v.replies)("suppression", v.suppression)
      ("report_line", v.reportLine)("seat", v.seat)("cvss", v.cvss)("category", v.category)("thread", v.thread);
}

void fields(auto &io, ChecklistItem &v) { io("category", v.category)("applied", v.applied)("note", v.note); }

void fields(auto &io, Anchor &v) { io("path", v.path)("side", v.side)("line", v.line)("end_line", v.endLine); }
void fields(auto &io, Evidence &v)
{
    io("state", v.state)("refutation", v.refutation)("anchor", v.anchor)("nearest", v.nearest)("code", v.code)
      ("function", v.function)("misses", v.misses)("candidates", v.candidates)("placed_by_person", v.placedByPerson)
      ("code_key", v.codeKey);
}
void fields(auto &io, Finding &v)
{
    io("id", v.id)("reviewer", v.reviewer)("report", v.report)("from_analyser", v.fromAnalyser)("claim", v.claim)
      ("evidence", v.evidence)("raised_in", v.raisedIn)("first_cycle", v.firstCycle)("past", v.past)
      ("by_person", v.byPerson)("absent_from_base", v.absentFromBase)("gone", v.gone)("twin", v.twin);
}
void fields(auto &io, AnchoredClearance &v)
{
    io("reviewer", v.reviewer)("statement", v.statement)("anchor", v.anchor)("function", v.function);
}

void fields(auto &io, Usage &v)
{
    io("input", v.input)("cache_read", v.cacheRead)("cache_write", v.cacheWrite)("output", v.output)
      ("estimated", v.estimated)("microdollars", v.microdollars);
}
void fields(auto &io, PanelOptions &v)
{
    io("kind", v.kind)("lenses", v.lenses)("size", v.size)("domain", v.domain)("min_confidence", v.minConfidence)
      ("persona", v.persona)("phase", v.phase);
}
void fields(auto &io, Seat &v)
{
    io("name", v.name)("title", v.title)("is_guard", v.isGuard)("skipped", v.skipped)("brief", v.brief);
}
void fields(auto &io, Voice &v)
{
    io("brief", v.brief)("model", v.model)("vote", v.vote)("summary", v.summary)
      ("handed_paths", v.handedPaths)("seen_paths", v.seenPaths)("read_paths", v.readPaths);
}
void fields(auto &io, Report &v)
{
    io("reviewer", v.reviewer)("hash", v.hash)("origin", v.origin)("analyser", v.analyser)("live", v.live)
      ("by_person", v.byPerson)("folder", v.folder)("state", v.state)("problems", v.problems)
      ("examined_paths", v.examinedPaths)("suffixes", v.suffixes)("lists_files", v.listsFiles)
      ("clearances", v.clearances)("checklist", v.checklist)("finding_count", v.findingCount)("voice", v.voice)
      ("sections", v.sections);
}

void fields(auto &io, Command &v)
{
    io("argv", v.argv)("lend", v.lend)("timeout_seconds", v.timeoutSeconds)("network", v.network);
}
void fields(auto &io, ReviewerPolicy &v)
{
    io("name", v.name)("command", v.command)("covers", v.covers)("scope", v.scope)("severities", v.severities);
}
void fields(auto &io, CheckPolicy &v) { io("id", v.id)("command", v.command)("blocking", v.blocking); }
void fields(auto &io, Suppression &v) { io("id", v.id)("path", v.path)("reason", v.reason)("expires", v.expires); }
void fields(auto &io, MenderPolicy &v)
{
    io("public_api", v.publicApi)("foundations", v.foundations)("tests", v.tests);
}
void fields(auto &io, GatePolicy &v)
{
    io("sensitive", v.sensitive)("conventions", v.conventions)("notary_percent", v.notaryPercent)
      ("timeout_seconds", v.timeoutSeconds);
}
void fields(auto &io, Member &v) { io("name", v.name)("keys", v.keys)("emails", v.emails)("lead", v.lead); }

void fields(auto &io, Policy &v)
{
    io("mode", v.mode)("scope", v.scope)("reviewers", v.reviewers)("checks", v.checks)("always_human", v.alwaysHuman)
      ("suppressions", v.suppressions)("major_count_blocks", v.majorCountBlocks)
      ("max_reviewable_lines", v.maxReviewableLines)("panels", v.panels)("lend", v.lend)("mender", v.mender)
      ("gate", v.gate)("team", v.team);
}
void fields(auto &io, ReviewSettings &v)
{
    io("change", v.change)("policy", v.policy)("policy_source", v.policySource)("scope", v.scope)("shadow", v.shadow)
      ("analysers", v.analysers)("discovered_checks", v.discoveredChecks)("received", v.received);
}

void fields(auto &io, Decision &v) { io("kind", v.kind)("reason", v.reason)("severity", v.severity)("until", v.until); }
void fields(auto &io, Signature &v) { io("writer", v.writer)("when", v.when)("channel", v.channel); }

void fields(auto &io, Challenge &v)
{
    io("id", v.id)("type", v.type)("finding", v.finding)("position", v.position)("question", v.question)
      ("evidence_required", v.evidenceRequired)("clearance", v.clearance)("ground", v.ground)("reviewer", v.reviewer)
      ("model", v.model)("opposing", v.opposing)("severity", v.severity)("title", v.title)("paths", v.paths)
      ("categories", v.categories);
}
void fields(auto &io, DelegationResponse &v)
{
    io("finding_label", v.findingLabel)("resolution", v.resolution)("evidence", v.evidence)("amended", v.amended)
      ("cited", v.cited);
}

void fields(auto &io, CheckResult &v)
{
    io("id", v.id)("argv", v.argv)("blocking", v.blocking)("outcome", v.outcome)("note", v.note)("output", v.output)
      ("milliseconds", v.milliseconds)("sandboxed", v.sandboxed)("unpatched", v.unpatched);
}
void fields(auto &io, Stop &v)
{
    io("kind", v.kind)("reason", v.reason)("decision", v.decision)("findings", v.findings)("evidence", v.evidence);
}
void fields(auto &io, ProposedFix &v)
{
    io("finding", v.finding)("included", v.included)("note", v.note)("paths", v.paths)("line", v.line)
      ("severity", v.severity)("partial", v.partial)("stop", v.stop)("tree_before", v.treeBefore)
      ("tree_after", v.treeAfter)("changes_behaviour", v.changesBehaviour);
}
void fields(auto &io, HunkTie &v) { io("path", v.path)("hunk", v.hunk)("findings", v.findings); }
void fields(auto &io, Trial &v)
{
    io("phase", v.phase)("findings", v.findings)("result", v.result)("as_expected", v.asExpected);
}
void fields(auto &io, Proposal &v)
{
    io("hash", v.hash)("snapshot", v.snapshot)("unpatched_tree", v.unpatchedTree)("patched_tree", v.patchedTree)
      ("patch", v.patch)("change", v.change)("fixes", v.fixes)("checks", v.checks)("stops", v.stops)("kind", v.kind)
      ("model", v.model)("usage", v.usage)("ties", v.ties)("trials", v.trials)("test_paths", v.testPaths)
      ("other_paths", v.otherPaths)("part_of", v.partOf);
}

void fields(auto &io, FixOutcome &v) { io("finding", v.finding)("progress", v.progress)("evidence", v.evidence); }
void fields(auto &io, CycleTally &v)
{
    io("added", v.added)("surviving", v.surviving)("reopened", v.reopened)("fixed", v.fixed);
}
void fields(auto &io, CyclePlan &v)
{
    io("depth", v.depth)("reasons", v.reasons)("resting", v.resting)("joining", v.joining)("starts_loop", v.startsLoop);
}
void fields(auto &io, CycleSummary &v)
{
    io("readiness", v.readiness)("verdict", v.verdict)("risk", v.risk)("shadow", v.shadow)
      ("unconfirmed", v.unconfirmed)("criticals", v.criticals)("majors", v.majors)("minors", v.minors)
      ("infos", v.infos)("tally", v.tally)("checks_passed", v.checksPassed)("checks_total", v.checksTotal)
      ("failed_checks", v.failedChecks)("fixes", v.fixes);
}
void fields(auto &io, Rereading &v)
{
    io("finding", v.finding)("sighting", v.sighting)("reasoning", v.reasoning)("model", v.model)("quote", v.quote);
}

void fields(auto &io, RequiredChange &v) { io("cause", v.cause)("text", v.text)("citation", v.citation); }
void fields(auto &io, SealedFile &v) { io("name", v.name)("hash", v.hash); }
void fields(auto &io, GateRecord &v)
{
    io("checkpoint", v.checkpoint)("attempt", v.attempt)("decision", v.decision)("artifact", v.artifact)
      ("uncertainties", v.uncertainties)("rationale", v.rationale)("changes", v.changes)("escalation", v.escalation)
      ("ledger_pointer", v.ledgerPointer)("model", v.model)("blockers", v.blockers)("packet", v.packet)
      ("staged", v.staged)("grounds", v.grounds)("shadow", v.shadow);
}
void fields(auto &io, NotaryOpinion &v)
{
    io("outcome", v.outcome)("reasoning", v.reasoning)("model", v.model)("decision", v.decision);
}

void fields(auto &io, FindingRef &v)
{
    io("id", v.id)("code_key", v.codeKey)("raised_in", v.raisedIn)("likeness", v.likeness)("kin", v.kin);
}
void fields(auto &io, act::Configured &v) { io("settings", v.settings); }
void fields(auto &io, act::CycleOpened::Bulk &v) { io("change", v.change)("carried", v.carried); }
void fields(auto &io, act::CycleOpened &v)
{
    io("snapshot", v.snapshot)("proposal", v.proposal)("previous", v.previous);
}
void fields(auto &io, act::CyclePlanned &v) { io("snapshot", v.snapshot)("plan", v.plan); }
void fields(auto &io, act::Verified &v) { io("snapshot", v.snapshot)("rereadings", v.rereadings); }
void fields(auto &io, act::HandedBack &v)
{
    io("snapshot", v.snapshot)("route", v.route)("destination", v.destination)("finding_count", v.findingCount);
}
void fields(auto &io, act::ReportTaken::Bulk &v) { io("findings", v.findings); }
void fields(auto &io, act::ReportTaken &v) { io("snapshot", v.snapshot)("report", v.report); }
void fields(auto &io, act::CrossValidated::Bulk &v) { io("clusters", v.clusters)("challenges", v.challenges); }
void fields(auto &io, act::CrossValidated &v) { io("snapshot", v.snapshot)("basis", v.basis); }
void fields(auto &io, act::CarriedOver &v) { io("snapshot", v.snapshot)("findings", v.findings); }
void fields(auto &io, act::Examined &v)
{
    io("snapshot", v.snapshot)("reviewer", v.reviewer)("report", v.report)("model", v.model)("sampled", v.sampled)
      ("challenges", v.challenges)("problem", v.problem);
}
void fields(auto &io, act::ChecksRun &v) { io("snapshot", v.snapshot)("results", v.results); }
void fields(auto &io, act::PanelConvened &v)
{
    io("snapshot", v.snapshot)("options", v.options)("seats", v.seats)("fresh", v.fresh)("iteration", v.iteration)
      ("providers", v.providers);
}
void fields(auto &io, act::ModelCalled &v)
{
    io("snapshot", v.snapshot)("seat", v.seat)("request", v.request)("model", v.model)("ending", v.ending)
      ("problem", v.problem)("caveat", v.caveat)("reply", v.reply)("usage", v.usage)("read_paths", v.readPaths);
}
void fields(auto &io, act::PanelEnded &v)
{
    io("snapshot", v.snapshot)("panel", v.panel)("ending", v.ending)("usage", v.usage);
}
void fields(auto &io, act::PersonaDecided &v) { io("passed", v.passed)("reason", v.reason); }
void fields(auto &io, act::PersonaNoted &v) { io("persona", v.persona)("notes", v.notes)("by_person", v.byPerson); }
void fields(auto &io, act::CoverageDeclared &v) { io("reviewer", v.reviewer)("globs", v.globs); }
void fields(auto &io, act::Responded &v)
{
    io("snapshot", v.snapshot)("challenge", v.challenge)("finding", v.finding)("question", v.question)
      ("response", v.response)("outcome", v.outcome)("rebuttal", v.rebuttal)("evidence", v.evidence)
      ("responder", v.responder)("model", v.model)("same_as", v.sameAs)("raised", v.raised)
      ("reviewer", v.reviewer)("paths", v.paths);
}
void fields(auto &io, act::Rebutted &v) { io("challenge", v.challenge)("finding", v.finding)("reason", v.reason); }
void fields(auto &io, act::DefenceJudged &v)
{
    io("challenge", v.challenge)("finding", v.finding)("round", v.round)("accepted", v.accepted)
      ("reasoning", v.reasoning)("model", v.model);
}
void fields(auto &io, act::Commented &v) { io("finding", v.finding)("challenge", v.challenge)("text", v.text); }
void fields(auto &io, act::Ruled &v) { io("findings", v.findings)("decision", v.decision)("replaces", v.replaces); }
void fields(auto &io, act::FindingAdded &v) { io("finding", v.finding); }
void fields(auto &io, act::Placed &v) { io("snapshot", v.snapshot)("finding", v.finding)("evidence", v.evidence); }
void fields(auto &io, act::Regrouped &v) { io("findings", v.findings)("together", v.together); }
void fields(auto &io, act::ChallengeWaived &v)
{
    io("challenge", v.challenge)("finding", v.finding)("reason", v.reason)("more", v.more);
}
void fields(auto &io, act::ReportExcluded &v) { io("reviewer", v.reviewer)("report", v.report)("reason", v.reason); }
void fields(auto &io, act::GapsExplained &v) { io("glob", v.glob)("reason", v.reason)("more", v.more); }
void fields(auto &io, act::SignedOff &v) { io("snapshot", v.snapshot)("reason", v.reason); }
void fields(auto &io, act::TookOver &v) { io("reason", v.reason); }
void fields(auto &io, act::Closed &v) { io("reason", v.reason); }
void fields(auto &io, act::Proposed &v) { io("proposal", v.proposal); }
void fields(auto &io, act::Approved &v)
{
    io("proposal", v.proposal)("accepted_risk", v.acceptedRisk)("unattended", v.unattended);
}
void fields(auto &io, act::Rejected &v) { io("proposal", v.proposal)("reason", v.reason); }
void fields(auto &io, RemovedFile &v) { io("path", v.path)("permissions", v.permissions)("crlf", v.crlf); }
void fields(auto &io, act::Applied &v) { io("proposal", v.proposal)("branch", v.branch)("removed", v.removed); }
void fields(auto &io, act::GateDecided &v) { io("snapshot", v.snapshot)("record", v.record); }
void fields(auto &io, act::GateAnswered &v) { io("verdict", v.verdict)("decision", v.decision)("reason", v.reason); }
void fields(auto &io, act::Notarised &v) { io("verdict", v.verdict)("opinion", v.opinion); }
void fields(auto &io, act::Undone &v) { io("entries", v.entries)("refusal", v.refusal); }

void fields(auto &io, PullRequestLink &v)
{
    io("url", v.url)("title", v.title)("author", v.author)("target_branch", v.targetBranch)
      ("head_branch", v.headBranch);
}

void fields(auto &io, act::Linked &v) { io("pull_request", v.pullRequest); }

void fields(auto &io, act::Published &v)
{
    io("snapshot", v.snapshot)("url", v.url)("findings", v.findings)("replies", v.replies)("status", v.status);
}
void fields(auto &io, Entry &v)
{
    io("review", v.review)("store", v.store)("previous", v.previous)("time", v.time)("signature", v.signature)
      ("previous_in_review", v.previousInReview);
}
// clang-format on

} // namespace gavel::codec
