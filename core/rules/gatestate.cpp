// SPDX-License-Identifier: MIT
#include "rules/gatestate.h"

#include "rules/gategrounds.h"

#include <algorithm>
#include <ranges>

namespace gavel {
namespace {

bool holds(const GateAnswer &answer, const QStringList &seen, const QStringList &grounds)
{
    return answer.decision != GateDecision::Proceed || std::ranges::includes(seen, grounds);
}

/// An answer passes on to later verdicts on the same artifact, in place of any answer before it.
void attach(const GateAnswer &answer, qsizetype answered, QList<GateVerdict> &verdicts)
{
    const GateRecord seen = verdicts.at(answered).record;
    for (GateVerdict &verdict : verdicts | std::views::drop(answered)) {
        if (verdict.record.checkpoint == seen.checkpoint && verdict.record.artifact == seen.artifact)
            verdict.answer = holds(answer, seen.grounds, verdict.record.grounds) ? std::optional(answer) : std::nullopt;
    }
}

void settle(GateVerdict &verdict, bool inForce)
{
    const bool escalates = inForce && verdict.record.decision == GateDecision::Escalate && !verdict.record.shadow;
    verdict.inForce = inForce;
    verdict.decision = verdict.answer ? verdict.answer->decision : verdict.record.decision;
    verdict.waitsForLead = !verdict.answer && (escalates || verdict.notaryDisagrees());
    verdict.waitsForNotary =
        !verdict.record.packet.isEmpty() && (!verdict.notary || verdict.notary->outcome == NotaryOutcome::Void);
}

} // namespace

QList<GateVerdict> gateVerdictsOf(const QList<Entry> &entries)
{
    QList<GateVerdict> verdicts;
    QHash<EntryId, qsizetype> indexOf;
    QHash<QString, EntryId> latest;
    // Not through a Record, which would let an undo take a verdict or an opinion away.
    for (const Entry &entry : entries) {
        if (const auto *decided = std::get_if<act::GateDecided>(&entry.act)) {
            indexOf.insert(entry.id, verdicts.size());
            latest.insert(decided->record.checkpoint, entry.id);
            verdicts.append({.entry = entry.id,
                             .review = entry.review,
                             .signature = entry.signature,
                             .snapshot = decided->snapshot,
                             .record = decided->record});
        }
        const auto *notarised = std::get_if<act::Notarised>(&entry.act);
        if (notarised && indexOf.contains(notarised->verdict)) {
            GateVerdict &verdict = verdicts[indexOf.value(notarised->verdict)];
            if (verdict.notaryDisagrees())
                continue;
            verdict.notary = notarised->opinion;
            verdict.notaryName = notarised->opinion.model.isEmpty() ? entry.signature.writer : QString();
        }
    }
    if (verdicts.isEmpty())
        return verdicts;

    for (const auto &answered : Record(entries).all<act::GateAnswered>()) {
        if (indexOf.contains(answered->verdict))
            attach({answered->decision, answered->reason, answered.entry->signature}, indexOf.value(answered->verdict),
                   verdicts);
    }
    for (GateVerdict &verdict : verdicts)
        settle(verdict, latest.value(verdict.record.checkpoint) == verdict.entry);
    return verdicts;
}

GateState gateStateOf(const Record &record, const Review &review)
{
    GateState state{.verdicts = gateVerdictsOf(record.entries())};
    if (state.verdicts.isEmpty())
        return state;
    GateVerdict &latest = state.verdicts.last();
    settle(latest, isAbout(latest, review));
    if (latest.inForce)
        state.current = latest.decision;
    return state;
}

std::optional<GateAnswer> answerFor(const QList<GateVerdict> &earlier, const ContentHash &artifact,
                                    const QStringList &grounds)
{
    for (const GateVerdict &verdict : std::views::reverse(earlier)) {
        if (verdict.answer && verdict.record.artifact == artifact)
            return holds(*verdict.answer, verdict.record.grounds, grounds) ? verdict.answer : std::nullopt;
    }
    return std::nullopt;
}

bool takesAnswer(const GateVerdict &verdict)
{
    return verdict.record.decision == GateDecision::Escalate || verdict.notaryDisagrees() || verdict.answer;
}

GateAgreement agreementOf(const QList<GateVerdict> &verdicts)
{
    GateAgreement agreement;
    for (const GateVerdict &verdict : verdicts) {
        agreement.proceeds += verdict.record.decision == GateDecision::Proceed ? 1 : 0;
        agreement.sampled += verdict.record.packet.isEmpty() ? 0 : 1;
        if (!verdict.notary)
            continue;
        switch (verdict.notary->outcome) {
        case NotaryOutcome::Agrees: ++agreement.agreed; break;
        case NotaryOutcome::Disagrees: ++agreement.disagreed; break;
        case NotaryOutcome::Void: ++agreement.voided; break;
        }
    }
    return agreement;
}

} // namespace gavel
