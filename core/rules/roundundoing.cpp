// SPDX-License-Identifier: MIT
#include "rules/roundundoing.h"

namespace gavel {
namespace {

bool outlastsRound(const Entry &entry, const Record &record)
{
    if (const auto *ruled = std::get_if<act::Ruled>(&entry.act)) {
        const bool isForcePass = std::ranges::any_of(record.all<act::PersonaDecided>(), [&](const auto &decided) {
            return decided.entry->previous == entry.id;
        });
        return ruled->decision.kind != RulingKind::Fixed && !isForcePass;
    }
    return isAnyOf<act::Configured, act::Undone, act::GateDecided, act::GateAnswered, act::Notarised, act::PersonaNoted,
                   act::CoverageDeclared, act::GapsExplained, act::ChallengeWaived, act::Commented, act::Regrouped,
                   act::TookOver>(entry);
}

} // namespace

QList<const Entry *> entriesOfRound(const Record &record, const Recorded<act::Applied> &applied)
{
    QList<const Entry *> targets{applied.entry};
    for (const auto &approved : record.all<act::Approved>()) {
        if (approved->proposal == applied->proposal && applied.isAfter(approved))
            targets.append(approved.entry);
    }
    if (applied.isAfter(record.cycles().last()))
        return targets; // it opened no cycle, so nothing rests on it
    for (const Entry &entry : record.entries()) {
        if (&entry > applied.entry && !record.isUndone(entry) && !outlastsRound(entry, record))
            targets.append(&entry);
    }
    return targets;
}

QList<const Entry *> entriesOfLatestRound(const Record &record)
{
    const auto applied = record.latest<act::Applied>();
    return applied ? entriesOfRound(record, applied) : QList<const Entry *>();
}

} // namespace gavel
