// SPDX-License-Identifier: MIT
#include "model/labels.h"

#include "model/tr.h"

#include <QRegularExpression>

namespace gavel {
namespace {

QString explainRefutation(const Place &cited, const Evidence &evidence)
{
    const QString path = evidence.nearest ? evidence.nearest->path : cited.path;
    if (evidence.refutation == Refutation::NoSuchFile)
        return Tr::tr("There is no file %1, before or after the change.").arg(path);
    if (evidence.refutation == Refutation::PastTheEnd)
        return Tr::tr("%1 ends before line %2.").arg(path, QString::number(cited.line));
    if (path.isEmpty())
        return Tr::tr("The quoted code is nowhere in the change.");
    return Tr::tr("The quoted code is in neither version of %1, nor anywhere else in the change.").arg(path);
}

} // namespace

QString label(Severity severity)
{
    return wordFor(severity, Tr::tr("Info"), Tr::tr("Minor"), Tr::tr("Major"), Tr::tr("Critical"));
}

QString label(EvidenceState state)
{
    return wordFor(state, Tr::tr("Verified"), Tr::tr("Moved"), Tr::tr("Located"), Tr::tr("Refuted"), Tr::tr("Outdated"),
                   Tr::tr("Ambiguous"), Tr::tr("Unlocated"));
}

QString label(Status status)
{
    return wordFor(status, Tr::tr("Open"), Tr::tr("Challenged"), Tr::tr("Disputed"), Tr::tr("Withdrawn"),
                   Tr::tr("Upheld"), Tr::tr("Dismissed"), Tr::tr("Deferred"), Tr::tr("Risk accepted"),
                   Tr::tr("Suppressed"), Tr::tr("Fixed"));
}

QString label(ReportState state)
{
    return wordFor(state, Tr::tr("Complete"), Tr::tr("Partial"), Tr::tr("Failed"), Tr::tr("Not run"));
}

QString label(ReviewerStatus status)
{
    return wordFor(status, Tr::tr("Validated"), Tr::tr("Validated with amendments"), Tr::tr("Requires rework"));
}

QString label(ChallengeType type)
{
    return wordFor(type, Tr::tr("existence"), Tr::tr("accuracy"), Tr::tr("completeness"), Tr::tr("proportionality"),
                   Tr::tr("consistency"));
}

QString label(ChallengeStatus status)
{
    return wordFor(status, Tr::tr("Waits for the reviewer"), Tr::tr("Waits for a person"), Tr::tr("Disputed"),
                   Tr::tr("Settled"), Tr::tr("Waived"), Tr::tr("Ruled on"));
}

QString label(Resolution resolution)
{
    return wordFor(resolution, Tr::tr("Corrected"), Tr::tr("Defended"), Tr::tr("Withdrawn"));
}

QString label(RulingKind kind)
{
    return wordFor(kind, Tr::tr("Upheld"), Tr::tr("Dismissed"), Tr::tr("Regraded"), Tr::tr("Deferred"),
                   Tr::tr("Risk accepted"), Tr::tr("Disputed"), Tr::tr("Marked fixed"));
}

QString label(CellState state)
{
    return wordFor(state, Tr::tr("findings"), Tr::tr("clean"), Tr::tr("unknown"), Tr::tr("failed"),
                   Tr::tr("not in scope"));
}

QString label(RowStatus status)
{
    return wordFor(status, Tr::tr("Not code"), Tr::tr("Clean"), Tr::tr("Explained"), Tr::tr("Single"), Tr::tr("Gap"),
                   Tr::tr("Overlap"), Tr::tr("Contradiction"));
}

QString label(CheckOutcome outcome)
{
    return wordFor(outcome, Tr::tr("Pass"), Tr::tr("Fail"), Tr::tr("Not run"));
}

QString label(ProposalStatus status)
{
    return wordFor(status, Tr::tr("Waits for approval"), Tr::tr("Approved"), Tr::tr("Applied"), Tr::tr("Rejected"),
                   Tr::tr("Superseded"), Tr::tr("Undone"));
}

QString label(ReadinessState state)
{
    return wordFor(state, Tr::tr("Ready"), Tr::tr("Ready with disputes"), Tr::tr("Not ready"));
}

QString label(VerdictState state)
{
    return wordFor(state, Tr::tr("Approve"), Tr::tr("Request changes"), Tr::tr("Needs human"));
}

QString label(Risk risk)
{
    return wordFor(risk, Tr::tr("low risk"), Tr::tr("medium risk"), Tr::tr("high risk"));
}

QString label(Channel channel)
{
    return wordFor(channel, Tr::tr("window"), Tr::tr("terminal"), Tr::tr("script"));
}

QString label(PanelKind kind)
{
    return wordFor(kind, Tr::tr("Specialists"), Tr::tr("Committee"), Tr::tr("Council"), Tr::tr("Persona"));
}

QString label(Vote vote)
{
    return wordFor(vote, Tr::tr("Pass"), Tr::tr("Caution"), Tr::tr("Block"), Tr::tr("Conditional pass"),
                   Tr::tr("Fail"));
}

QString label(Tier tier)
{
    return wireName(tier).toUpper();
}

QString label(PersonaOutcome outcome)
{
    return upperWireName(outcome);
}

QString label(SeatResult result)
{
    return wordFor(result, Tr::tr("Findings"), Tr::tr("Nothing found"), Tr::tr("Skipped"), Tr::tr("Partial"),
                   Tr::tr("Failed"), Tr::tr("Not run"), Tr::tr("Excluded"));
}

QString label(RunEnding ending)
{
    return wordFor(ending, Tr::tr("Finished"), Tr::tr("Cancelled"), Tr::tr("Stopped at the budget cap"));
}

QString label(Responder responder)
{
    return wordFor(responder, Tr::tr("Pasted in"), Tr::tr("Answered by itself"), Tr::tr("Stand-in"));
}

QString label(Ground ground)
{
    return wordFor(ground, Tr::tr("The claim"), Tr::tr("CVSS score"), Tr::tr("Unnamed convention"), Tr::tr("Checklist"),
                   Tr::tr("Not assessed"), Tr::tr("Gap"), Tr::tr("Rated too high"), Tr::tr("Rated too low"),
                   Tr::tr("Ratings differ"), Tr::tr("Cleared elsewhere"));
}

QString label(Calibration calibration)
{
    return wordFor(calibration, Tr::tr("Not known yet"), Tr::tr("Over-eager gatekeeper"), Tr::tr("Healthy"),
                   Tr::tr("Weak reports"));
}

QString label(Route route)
{
    return wordFor(route, Tr::tr("the clipboard"), Tr::tr("standard output"), Tr::tr("a file"), Tr::tr("a command"));
}

QString label(Depth depth)
{
    return wordFor(depth, Tr::tr("full"), Tr::tr("verifier"));
}

QString label(Sighting sighting)
{
    return wordFor(sighting, Tr::tr("Still there"), Tr::tr("Narrowed"), Tr::tr("Fixed"), Tr::tr("Unsure"));
}

QString label(Progress progress)
{
    return wordFor(progress, Tr::tr("Resolved"), Tr::tr("Lowered"), Tr::tr("Narrowed"), Tr::tr("No progress"),
                   Tr::tr("Not confirmed"));
}

QString label(TrialPhase phase)
{
    return wordFor(phase, Tr::tr("New test, without the fix"), Tr::tr("New test, with the fix"),
                   Tr::tr("After refactoring"));
}

QString label(GateDecision decision)
{
    return wordFor(decision, Tr::tr("Proceed"), Tr::tr("Revise"), Tr::tr("Escalate"));
}

QString label(RootCause cause)
{
    return wordFor(cause, Tr::tr("requirements"), Tr::tr("architecture"), Tr::tr("prompts"), Tr::tr("implementation"));
}

QString label(NotaryOutcome outcome)
{
    return wordFor(outcome, Tr::tr("Agrees"), Tr::tr("Disagrees"), Tr::tr("Void"));
}

QString resultText(const PanelState &panel)
{
    if (panel.tier)
        return panel.tierBlocked ? Tr::tr("%1, blocked").arg(label(*panel.tier)) : label(*panel.tier);
    if (panel.outcome)
        return Tr::tr("%1 (iteration %2 of %3)")
            .arg(label(*panel.outcome))
            .arg(panel.iteration)
            .arg(maxPersonaIterations);
    if (panel.seats.isEmpty())
        return label(SeatResult::NotRun);
    const auto count = [&](SeatResult result) { return std::ranges::count(panel.seats, result, &SeatState::result); };
    return Tr::tr("%1 of %n seat(s) in", nullptr, panel.seats.size() - count(SeatResult::Skipped))
        .arg(count(SeatResult::Findings) + count(SeatResult::None));
}

QString label(const NextStep &next)
{
    switch (next.step) {
    case Step::RunCommands: return Tr::tr("Run %n command(s)", nullptr, next.count);
    case Step::DecidePersona: return Tr::tr("Force-pass or abort");
    case Step::RunPanels: return Tr::tr("Run %n panel(s)", nullptr, next.count);
    case Step::AddReports: return Tr::tr("Add reports");
    case Step::RuleOnDisputes: return Tr::tr("Rule on %n dispute(s)", nullptr, next.count);
    case Step::ResolveReports: return Tr::tr("Look at %n incomplete report(s)", nullptr, next.count);
    case Step::DecideChallenges: return Tr::tr("Decide %n challenge(s)", nullptr, next.count);
    case Step::DelegateChallenges: return Tr::tr("Send out %n challenge(s)", nullptr, next.count);
    case Step::ReviewProposal: return Tr::tr("Read the proposal");
    case Step::ConfirmFixed: return Tr::tr("Confirm %n finding(s) as fixed", nullptr, next.count);
    case Step::DraftFixes: return Tr::tr("Draft %n fix(es)", nullptr, next.count);
    case Step::TriageFindings: return Tr::tr("Go through %n finding(s)", nullptr, next.count);
    case Step::ExplainGaps: return Tr::tr("Explain %n gap(s)", nullptr, next.count);
    case Step::SignOff: return Tr::tr("Sign off");
    case Step::FixChecks: return Tr::tr("Look at %n check(s)", nullptr, next.count);
    case Step::AnswerChallenges: return Tr::tr("Have %n challenge(s) answered", nullptr, next.count);
    case Step::VerifyFindings: return Tr::tr("Verify %n finding(s)", nullptr, next.count);
    case Step::HandBack:
        return next.count == 0 ? Tr::tr("Hand it back") : Tr::tr("Hand back %n finding(s)", nullptr, next.count);
    case Step::TakeOver: return Tr::tr("Take over");
    case Step::AnswerGate: return Tr::tr("Answer %n escalation(s)", nullptr, next.count);
    case Step::None: break;
    }
    return {};
}

QString label(const CycleTally &tally)
{
    return Tr::tr("%1 new, %2 surviving, %3 reopened, %4 fixed")
        .arg(tally.added)
        .arg(tally.surviving)
        .arg(tally.reopened)
        .arg(tally.fixed);
}

QString placeText(const QString &path, int line)
{
    return line > 0 ? path + u':' + QString::number(line) : path;
}

QString placeText(const Finding &finding)
{
    if (const auto &anchor = finding.evidence.anchor)
        return placeText(anchor->path, anchor->line);
    const Place cited = finding.claim.places.value(0);
    return cited.path.isEmpty() ? QString() : placeText(cited.path, cited.line);
}

QString explainEvidence(const Claim &claim, const Evidence &evidence)
{
    const Place cited = claim.places.value(0);
    switch (evidence.state) {
    case EvidenceState::Verified:
        return Tr::tr("The quoted code is there. Whether the claim holds is for you to judge.");
    case EvidenceState::Moved:
        if (cited.path.isEmpty())
            return Tr::tr("The reviewer gave no place, but the quoted code is here.");
        return Tr::tr("The quoted code is here, not at %1. Whether the claim holds is for you to judge.")
            .arg(placeText(cited.path, cited.line));
    case EvidenceState::Located:
        if (evidence.placedByPerson)
            return Tr::tr("A person chose this place.");
        return evidence.misses.isEmpty() ? Tr::tr("The place exists. The reviewer quoted no code to check.")
                                         : Tr::tr("The place exists, but not all of the quoted code is there.");
    case EvidenceState::Refuted: return explainRefutation(cited, evidence);
    case EvidenceState::Outdated: return Tr::tr("The code was there when this was raised, and has changed since.");
    case EvidenceState::Ambiguous:
        return Tr::tr("The name %1 fits several files: %2.").arg(cited.path, evidence.candidates.join(u", "_s));
    case EvidenceState::Unlocated: break;
    }
    return Tr::tr("The finding names no place in this repository, so there is nothing to check.");
}

QString commandText(const QStringList &argv)
{
    static const QRegularExpression plain(uR"(\A[\w@%+=:,./-]+\z)"_s);
    QStringList words;
    for (QString word : argv)
        words.append(plain.match(word).hasMatch() ? word : u'\'' + word.replace(u'\'', uR"('\'')"_s) + u'\'');
    return words.join(u' ');
}

} // namespace gavel
