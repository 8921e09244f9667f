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
    if (state.reopened)
        return {evidence, {Tr::tr("Reopened"), Tone::Accent}};
    if (state.isNew)
        return {evidence, {Tr::tr("New"), Tone::Accent}};
    if (state.fixable)
        return {{Tr::tr("Has fix"), Tone::Good}};
    return {evidence};
}

} // namespace gavel
