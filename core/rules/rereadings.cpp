// SPDX-License-Identifier: MIT
#include "rules/rereadings.h"

#include "model/tr.h"
#include "rules/committee.h"

namespace gavel {
namespace {

/// A person who upholds a finding after the verifier has spoken overrides it.
bool isUpheldAfter(const FindingId &finding, const Recorded<act::Verified> &verified,
                   const QList<Recorded<act::Ruled>> &rulings)
{
    return std::ranges::any_of(rulings, [&](const auto &ruled) {
        return ruled.isAfter(verified) && ruled->decision.kind == RulingKind::Uphold
               && std::ranges::count(ruled->findings, finding, &FindingRef::id) > 0;
    });
}

} // namespace

void applyRereadings(QList<FindingState> &states, const Record &record)
{
    QHash<FindingId, std::pair<Recorded<act::Verified>, Rereading>> latest;
    for (const auto &verified : record.all<act::Verified>()) {
        for (const Rereading &rereading : verified->rereadings)
            latest.insert(rereading.finding, {verified, rereading});
    }
    if (latest.isEmpty())
        return;
    QHash<SnapshotId, qsizetype> cycleOf;
    for (qsizetype index = 0; index < record.cycles().size(); ++index)
        cycleOf.insert(record.cycles()[index]->snapshot.id, index);
    const auto rulings = record.all<act::Ruled>();

    for (FindingState &state : states) {
        const auto found = latest.constFind(state.finding.id);
        if (found == latest.cend())
            continue;
        const auto &[verified, rereading] = *found;
        if (verified->snapshot == record.snapshot())
            state.rereading = rereading;
        const bool isRaisedSince = cycleOf.value(state.finding.raisedIn, -1) >= cycleOf.value(verified->snapshot, -1);
        const bool isUndecided = state.status == Status::Open || state.status == Status::Upheld;
        if (rereading.sighting == Sighting::Fixed && isUndecided && !isRaisedSince && !isRaisedAsVeto(state.finding)
            && !isUpheldAfter(state.finding.id, verified, rulings)) {
            state.status = Status::Fixed;
            state.statusNote =
                Tr::tr("The verifier, %1, read the code again: %2").arg(rereading.model, rereading.reasoning);
        }
    }
}

bool isSeenAgain(const FindingState &state)
{
    return state.rereading
           && (state.rereading->sighting == Sighting::Present || state.rereading->sighting == Sighting::Narrowed);
}

std::optional<QString> whyUnverifiable(const FindingState &state)
{
    if (!state.stands)
        return Tr::tr("It does not stand.");
    if (!state.carried)
        return Tr::tr("It was raised on this very code.");
    if (state.finding.byPerson)
        return Tr::tr("A person raised it, so only a ruling ends it.");
    if (isRaisedAsVeto(state.finding))
        return Tr::tr("Only a ruling ends a veto.");
    return std::nullopt;
}

} // namespace gavel
