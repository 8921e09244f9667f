// SPDX-License-Identifier: MIT
#include "rules/registryentries.h"

#include "model/labels.h"
#include "model/tr.h"
#include "rules/committee.h"

#include <algorithm>

namespace gavel {
namespace {

constexpr qsizetype longestTitle = 80;
constexpr qsizetype longestContext = 300;
constexpr qsizetype fewestForPattern = 3;

QString shortened(const QString &text, qsizetype most)
{
    const QString line = text.simplified();
    return line.size() <= most ? line : line.left(most).section(u' ', 0, -2) + u"..."_s;
}

QString contextOf(const FindingState &state)
{
    const Finding &finding = state.finding;
    const QString place = placeText(finding);
    const QString raised = place.isEmpty()
                               ? Tr::tr("%1 raised \"%2\".").arg(finding.reviewer, finding.claim.title)
                               : Tr::tr("%1 raised \"%2\" at %3.").arg(finding.reviewer, finding.claim.title, place);
    return (raised + u' ' + shortened(finding.claim.body, longestContext)).trimmed();
}

QList<RegistryEntry> fromRounds(const Review &review)
{
    QList<RegistryEntry> entries;
    for (const ProposalState &state : review.mender.proposals) {
        for (const Stop &stop : state.proposal.stops) {
            const bool breaks = stop.kind == StopKind::BreaksApi;
            if (state.status == ProposalStatus::Applied && (breaks || stop.kind == StopKind::Foundation))
                entries.append(
                    {.title = stop.reason,
                     .interest = breaks ? Interest::Breaking : Interest::High,
                     .context = (stop.reason + u' ' + stop.evidence).trimmed(),
                     .decision = Tr::tr("The patch was applied."),
                     .rationale = state.note,
                     .why = breaks ? Tr::tr("a public interface changed") : Tr::tr("a shared foundation changed")});
        }
    }
    return entries;
}

QList<RegistryEntry> fromEscalations(const Review &review)
{
    QList<RegistryEntry> entries;
    if (!review.gate.verdicts.isEmpty() && review.gate.verdicts.last().answer) {
        const GateVerdict &verdict = review.gate.verdicts.last();
        entries.append({.title = Tr::tr("The gate's escalation on %1").arg(review.name),
                        .interest = Interest::High,
                        .context = verdict.record.escalation.isEmpty() && verdict.notary ? verdict.notary->reasoning
                                                                                         : verdict.record.escalation,
                        .decision = verdict.decision == GateDecision::Proceed ? Tr::tr("The work proceeds.")
                                                                              : Tr::tr("The work is to be revised."),
                        .rationale = verdict.answer->reason,
                        .why = Tr::tr("a person settled an escalation")});
    }
    for (const Stop &stop : review.mender.stops) {
        if (const FindingState *state = review.finding(stop.findings.value(0));
            state && stop.kind == StopKind::FindingStalled)
            entries.append({.title = state->finding.claim.title,
                            .interest = Interest::High,
                            .context = contextOf(*state) + u' ' + stop.reason,
                            .avoid = Tr::tr("Patching the symptom again."),
                            .why = Tr::tr("two rounds of fixes did not resolve it")});
    }
    return entries;
}

std::optional<RegistryEntry> fromFinding(const FindingState &state)
{
    const auto ruling = std::ranges::find_if(state.rulings, [](const Ruling &item) {
        return item.holds && item.elsewhere.isEmpty() && !item.decision.reason.isEmpty();
    });
    RegistryEntry entry{.title = state.finding.claim.title,
                        .context = contextOf(state),
                        .rationale = ruling == state.rulings.end() ? QString() : ruling->decision.reason};
    const bool isRuledOut = state.status == Status::Dismissed || state.status == Status::AcceptedRisk;
    if (isRaisedAsVeto(state.finding) && !isRuledOut && state.status != Status::Withdrawn) {
        entry.interest = Interest::High;
        entry.decision =
            state.stands ? Tr::tr("This design was vetoed.") : Tr::tr("The design was changed after a veto.");
        entry.avoid = state.finding.claim.title;
        entry.why = Tr::tr("the safety guard found a structural flaw");
    } else if (isRuledOut && state.severity >= Severity::Major && !entry.rationale.isEmpty()
               && state.finding.evidence.state != EvidenceState::Refuted) {
        entry.decision = state.status == Status::Dismissed ? Tr::tr("This is not a problem in this project.")
                                                           : Tr::tr("The project accepts this risk.");
        entry.avoid = Tr::tr("Raising it again while that reason holds.");
        entry.why = Tr::tr("reviewers are likely to raise it again");
    } else if (state.status == Status::Fixed && state.severity == Severity::Critical) {
        entry.decision = Tr::tr("It was a critical fault, and has been fixed.");
        entry.avoid = state.finding.claim.title;
        entry.why = Tr::tr("the same fault could be made again");
    } else {
        return std::nullopt;
    }
    return entry;
}

/// A rule that was broken in several places is a pattern. What an analyser finds, it will find again by itself.
QList<RegistryEntry> fromPatterns(const Review &review)
{
    QMap<QString, QList<const FindingState *>> byKind;
    for (const Cluster &cluster : review.clusters) {
        const FindingState *state = review.finding(cluster.findings.first());
        const Claim &claim = state->finding.claim;
        if (state->severity >= Severity::Major && !state->finding.fromAnalyser && !claim.cwes.isEmpty()
            && (state->stands || state->status == Status::Fixed))
            byKind[u"CWE-%1"_s.arg(claim.cwes.first())].append(state);
    }
    QList<RegistryEntry> entries;
    for (auto kind = byKind.cbegin(); kind != byKind.cend(); ++kind) {
        if (kind->size() >= fewestForPattern)
            entries.append({.title = Tr::tr("Repeated %1").arg(kind.key()),
                            .context = Tr::tr("It came up in %n place(s). One of them: %1", nullptr, kind->size())
                                           .arg(contextOf(*kind->first())),
                            .avoid = kind->first()->finding.claim.title,
                            .why = Tr::tr("the same problem came up repeatedly")});
    }
    return entries;
}

} // namespace

RegistryEntry blankEntry(const Review &review)
{
    return {.source = Tr::tr("Review of %1, cycle %2, at %3")
                          .arg(review.name, QString::number(review.cycle), review.snapshot.brief())};
}

QList<RegistryEntry> suggestedEntries(const Review &review)
{
    QList<RegistryEntry> entries = fromRounds(review) + fromEscalations(review) + fromPatterns(review);
    for (const Cluster &cluster : review.clusters) {
        if (const auto entry = fromFinding(*review.finding(cluster.findings.first())))
            entries.append(*entry);
    }
    for (RegistryEntry &entry : entries) {
        entry.title = shortened(entry.title, longestTitle);
        entry.source = blankEntry(review).source;
    }
    std::ranges::stable_sort(entries, std::greater(), &RegistryEntry::interest);
    return entries;
}

} // namespace gavel
