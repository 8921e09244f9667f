// SPDX-License-Identifier: MIT
#include "ui/theme/pills.h"

#include "model/labels.h"
#include "model/tr.h"

namespace gavel {
namespace {

struct Look {
    Tone tone = Tone::Neutral;
    Mark mark = Mark::None;
};

/// `looks` follows the enum's order, and the compiler checks that there is one for each value.
template <WireEnum E, std::size_t Count>
Pill pick(E value, const Look (&looks)[Count])
{
    static_assert(Count == wireNames(E{}).size());
    const Look look = looks[static_cast<std::size_t>(value)];
    return {label(value), look.tone, look.mark};
}

constexpr Look plain;
constexpr Look good{Tone::Good, Mark::Check};
constexpr Look bad{Tone::Bad, Mark::Cross};
constexpr Look person{Tone::Person};
constexpr Look warning{Tone::Warning};
constexpr Look accent{Tone::Accent};
constexpr Look notRun{Tone::Neutral, Mark::Dash};

} // namespace

Pill pillFor(Severity severity)
{
    return pick(severity, {{Tone::Neutral, Mark::Ring},
                           {Tone::Neutral, Mark::Dot},
                           {Tone::Warning, Mark::Triangle},
                           {Tone::Bad, Mark::Diamond}});
}

Pill pillFor(EvidenceState state)
{
    return pick(state, {good, {Tone::Accent, Mark::Turn}, plain, bad, warning, warning, plain});
}

Pill pillFor(Status status)
{
    return pick(status, {plain, warning, person, plain, accent, plain, plain, warning, plain, good});
}

Pill pillFor(ReportState state)
{
    return pick(state, {good, {Tone::Warning, Mark::Half}, bad, notRun});
}

Pill pillFor(ChallengeStatus status)
{
    return pick(status, {warning, person, person, good, plain, plain});
}

Pill pillFor(CellState state)
{
    return pick(state, {accent, good, {Tone::Muted, Mark::Query}, bad, notRun});
}

QString meaningOf(CellState state)
{
    switch (state) {
    case CellState::Clean: return Tr::tr("No finding in play");
    case CellState::Unknown: return Tr::tr("Not known to have looked");
    case CellState::Failed: return Tr::tr("Did not finish");
    case CellState::NotInScope: return Tr::tr("Outside its scope");
    case CellState::Findings: break;
    }
    return Tr::tr("Raised findings");
}

Pill pillFor(RowStatus status)
{
    return pick(status, {plain, plain, plain, plain, warning, accent, person});
}

Pill pillFor(CheckOutcome outcome)
{
    return pick(outcome, {good, bad, notRun});
}

Pill pillFor(ProposalStatus status)
{
    return pick(status, {person, accent, good, bad, plain, plain});
}

Pill pillFor(ReadinessState state)
{
    return pick(state, {good, person, bad});
}

Pill pillFor(VerdictState state)
{
    return pick(state, {good, warning, person});
}

Pill pillFor(SeatResult result)
{
    return pick(result, {accent, good, plain, {Tone::Warning, Mark::Half}, bad, notRun, plain});
}

Pill pillFor(Vote vote)
{
    constexpr Look caution{Tone::Warning, Mark::Triangle};
    return pick(vote, {good, caution, bad, caution, bad});
}

Pill pillFor(Progress progress)
{
    return pick(progress, {good, accent, {Tone::Accent, Mark::Half}, bad, person});
}

Pill pillFor(Sighting sighting)
{
    return pick(sighting, {{Tone::Warning, Mark::Triangle}, {Tone::Accent, Mark::Half}, good, person});
}

Pill pillFor(GateDecision decision)
{
    return pick(decision, {good, warning, person});
}

Pill pillFor(NotaryOutcome outcome)
{
    return pick(outcome, {good, bad, notRun});
}

Pill seatPill(SeatResult result, int findingCount)
{
    Pill pill = pillFor(result);
    if (result == SeatResult::Findings)
        pill.text = Tr::tr("%n finding(s)", nullptr, findingCount);
    return pill;
}

Pill resultPill(const PanelState &panel)
{
    Pill pill{.tone = panel.due ? Tone::Warning : Tone::Text};
    if (panel.tier)
        pill = pick(*panel.tier, {panel.tierBlocked ? warning : good, warning, bad, bad});
    else if (panel.outcome)
        pill = pick(*panel.outcome, {good, warning, person, warning, plain});
    pill.text = resultText(panel);
    // LOW alone would read as low risk.
    if (panel.tier && panel.tier != Tier::Veto && !panel.tierBlocked)
        pill.text = Tr::tr("%1 confidence").arg(pill.text);
    else if (!panel.current && !panel.seats.isEmpty() && !panel.tier && !panel.outcome)
        pill.text = Tr::tr("Not run on this code");
    return pill;
}

QString panelTitle(const PanelOptions &options)
{
    return options.kind == PanelKind::Persona ? Tr::tr("Persona %1").arg(options.name().section(u'/', 1))
                                              : label(options.kind);
}

QList<Pill> remarkPills(const Claim &claim)
{
    if (!claim.seat)
        return {};
    QList<Pill> pills;
    for (const Concern concern : claim.seat->concerns)
        pills.append({concern == Concern::Security ? Tr::tr("Security") : Tr::tr("Data integrity"), Tone::Warning});
    if (const std::optional<bool> structural = claim.seat->structural)
        pills.append(*structural ? Pill{Tr::tr("Structural"), Tone::Bad} : Pill{Tr::tr("Not structural")});
    if (claim.seat->confidence > 0)
        pills.append({Tr::tr("Confidence %1/10").arg(claim.seat->confidence)});
    return pills;
}

Pill standingOf(const ReviewerState &reviewer)
{
    if (reviewer.exclusion)
        return {Tr::tr("Excluded")};
    if (reviewer.report.state != ReportState::Complete)
        return pillFor(reviewer.report.state);
    if (reviewer.presence == Presence::Absent)
        return {Tr::tr("Has not seen this code"), Tone::Warning, Mark::Dash};
    return pick(reviewer.status, {plain, plain, warning});
}

QList<Pill> statePills(const FindingState &state)
{
    const Pill evidence = pillFor(state.finding.evidence.state);
    if (state.awaitsConfirmation)
        return {{Tr::tr("Fixed?"), Tone::Person}};
    if (state.status != Status::Open && state.finding.evidence.state == EvidenceState::Refuted)
        return {evidence, pillFor(state.status)};
    if (state.status != Status::Open)
        return {pillFor(state.status)};
    if (!state.inScope)
        return {{Tr::tr("Out of scope")}};
    if (state.amendment)
        return {evidence, {Tr::tr("Amended"), Tone::Accent}};
    if (state.reopened)
        return {evidence, {Tr::tr("Reopened"), Tone::Accent}};
    if (state.isNew)
        return {evidence, {Tr::tr("New"), Tone::Accent}};
    if (state.fixable)
        return {{Tr::tr("Has fix"), Tone::Good}};
    return {evidence};
}

} // namespace gavel
