// SPDX-License-Identifier: MIT
#include "rules/undoing.h"

#include "model/tr.h"
#include "rules/roundundoing.h"

#include <algorithm>
#include <ranges>

namespace gavel {
namespace {

/// Whether a person took up or dropped checks with this entry, and the settings have stayed so since.
bool isChoiceOfChecks(const Entry &entry, const Record &record)
{
    if (!isAnyOf<act::Configured>(entry))
        return false;
    const auto all = record.all<act::Configured>();
    if (all.size() < 2 || all.last().entry != &entry)
        return false;
    const ReviewSettings &before = all.at(all.size() - 2)->settings;
    ReviewSettings after = all.last()->settings;
    const bool differs = after.discoveredChecks != before.discoveredChecks;
    const bool hasOnlyThose = after.policy.checks.size() == after.discoveredChecks.size();
    after.discoveredChecks = before.discoveredChecks;
    after.policy.checks = before.policy.checks;
    return differs && hasOnlyThose && after == before;
}

/// A plain undo shows no list first, so it must not pass over what somebody has decided on the patched code.
QList<const Entry *> roundWithLaterActs(const Record &record, const Recorded<act::Applied> &applied)
{
    QList<const Entry *> targets = entriesOfRound(record, applied);
    for (const Entry &entry : record.entries()) {
        if (&entry > applied.entry && isPersonsAct(entry) && !record.isUndone(entry) && !targets.contains(&entry))
            targets.append(&entry);
    }
    return targets;
}

} // namespace

bool isPersonsAct(const Entry &entry)
{
    if (const auto *taken = std::get_if<act::ReportTaken>(&entry.act))
        return !taken->report.live;
    if (const auto *noted = std::get_if<act::PersonaNoted>(&entry.act))
        return noted->byPerson;
    if (const auto *responded = std::get_if<act::Responded>(&entry.act))
        return responded->responder == Responder::Pasted && responded->sameAs.isNull();
    return !isAnyOf<act::Configured, act::CycleOpened, act::CrossValidated, act::ChecksRun, act::PanelConvened,
                    act::ModelCalled, act::PanelEnded, act::Proposed, act::Undone, act::CyclePlanned, act::Verified,
                    act::HandedBack, act::Examined, act::DefenceJudged, act::GateDecided, act::Notarised,
                    act::CarriedOver, act::Linked, act::Published>(entry);
}

QList<const Entry *> entriesToUndo(const Record &record, const std::optional<Author> &author)
{
    const QList<Entry> &entries = record.entries();
    const auto latest = std::find_if(entries.crbegin(), entries.crend(), [&](const Entry &entry) {
        // The findings of an earlier cycle's report have been carried on, and would stay without it.
        const bool isCarriedOn = isAnyOf<act::ReportTaken>(entry) && &entry < record.cycles().last().entry;
        return (isPersonsAct(entry) || isChoiceOfChecks(entry, record)) && !isCarriedOn && !record.isUndone(entry)
               && (!author || author->wrote(entry));
    });
    if (latest == entries.crend())
        return {};

    if (isAnyOf<act::Applied>(*latest))
        return roundWithLaterActs(record, {&*latest});

    QList<const Entry *> targets{&*latest};
    // A force-pass follows its ruling, and an abort its closing, as one act.
    if (isAnyOf<act::PersonaDecided>(*latest)) {
        const auto companion = std::ranges::find(entries, latest->previous, &Entry::id);
        if (companion != entries.end() && isAnyOf<act::Ruled, act::Closed>(*companion))
            targets.append(&*companion);
    }
    for (const auto &responded : record.all<act::Responded>()) {
        if (responded->sameAs == latest->id)
            targets.append(responded.entry);
    }
    for (const auto &validated : record.all<act::CrossValidated>()) {
        if (isAnyOf<act::ReportTaken>(*latest) && validated.entry > &*latest)
            targets.append(validated.entry);
    }
    return targets;
}

Result<void> checkAllOwn(const QList<const Entry *> &entries, const Author &author)
{
    for (const Entry *entry : entries) {
        if (isPersonsAct(*entry) && !author.wrote(*entry))
            return fail(
                Tr::tr("Undoing that would also take back what %1 has done since.").arg(entry->signature.writer),
                Tr::tr("Undo the round instead, which first lists what goes with it."));
    }
    return {};
}

Result<Redoable> entryToRedo(const Record &record, const Author &author)
{
    const QList<Entry> &entries = record.entries();
    for (const Entry &entry : std::views::reverse(entries)) {
        if (isAnyOf<act::CycleOpened>(entry) && !record.isUndone(entry))
            break;
        if (!author.wrote(entry))
            continue;

        if (isPersonsAct(entry) || isChoiceOfChecks(entry, record))
            break;
        const auto *undone = std::get_if<act::Undone>(&entry.act);
        if (!undone || record.isUndone(entry) || !undone->refusal.isEmpty())
            continue;
        const auto target = std::ranges::find(entries, undone->entries.value(0), &Entry::id);
        if (target == entries.end() || isAnyOf<act::Undone>(*target))
            continue;
        if (isAnyOf<act::Applied>(*target))
            return fail(Tr::tr("A patch that was taken back is not applied again by a redo."),
                        Tr::tr("Draft and approve it again."));
        return Redoable{&entry, &*target};
    }
    return fail(Tr::tr("There is nothing to redo."));
}

} // namespace gavel
