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

Rereadings::Rereadings(const Record &record) : m_snapshot(record.snapshot()), m_rulings(record.all<act::Ruled>())
{
    for (const auto &verified : record.all<act::Verified>()) {
        for (const Rereading &rereading : verified->rereadings)
            m_latest.insert(rereading.finding, {verified, rereading});
    }
    for (qsizetype index = 0; index < record.cycles().size(); ++index)
        m_cycleOf.insert(record.cycles()[index]->snapshot.id, index);
}

void Rereadings::applyTo(FindingState &state) const
{
    const auto found = m_latest.constFind(state.finding.id);
    if (found == m_latest.cend())
        return;
    const auto &[verified, rereading] = *found;
    if (verified->snapshot == m_snapshot)
        state.rereading = std::make_shared<Rereading>(rereading);

    const bool isRaisedSince = m_cycleOf.value(state.finding.raisedIn, -1) >= m_cycleOf.value(verified->snapshot, -1);
    const bool isUndecided = state.status == Status::Open || state.status == Status::Upheld;
    if (rereading.sighting == Sighting::Fixed && isUndecided && !isRaisedSince && !isRaisedAsVeto(state.finding)
        && !isUpheldAfter(state.finding.id, verified, m_rulings)) {
        state.status = Status::Fixed;
        state.statusNote =
            Tr::tr("The verifier, %1, read the code again: %2").arg(rereading.model, rereading.reasoning);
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
