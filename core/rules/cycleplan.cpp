// SPDX-License-Identifier: MIT
#include "rules/cycleplan.h"

#include "model/labels.h"
#include "model/tr.h"
#include "rules/loop.h"
#include "rules/reviewers.h"
#include "rules/seating.h"
#include "rules/wording.h"

namespace gavel {
namespace {

bool isNear(const Hunk &hunk, const QList<Anchor> &findings)
{
    const auto reaches = [&](int line, int after) {
        return std::ranges::any_of(findings, [&](const Anchor &at) {
            return line >= at.line - fixMargin + after && line <= std::max(at.line, at.endLine) + fixMargin;
        });
    };
    if (hunk.newCount - hunk.oldCount > mostFixGrowth)
        return false;
    // An insertion stands just before its start.
    if (hunk.oldCount == 0)
        return reaches(hunk.oldStart, 1);
    for (int line = hunk.oldStart; line < hunk.oldStart + hunk.oldCount; ++line) {
        if (!reaches(line, 0))
            return false;
    }
    return true;
}

/// For each file that was there before, the first place at which it changed away from every standing finding.
QStringList strayEdits(const Review &previous, const Change &logic)
{
    QHash<QString, QList<Anchor>> findings;
    for (const FindingState &state : previous.findings) {
        if (const auto &at = state.finding.evidence.anchor; state.stands && at && at->side == Side::New && at->line > 0)
            findings[at->path].append(*at);
    }
    QStringList places;
    for (const ChangedFile &file : logic.files) {
        const QList<Anchor> near = findings.value(file.oldPath);
        const auto stray = std::ranges::find_if(file.hunks, [&](const Hunk &hunk) { return !isNear(hunk, near); });
        if (file.status != FileStatus::Added && stray != file.hunks.end())
            places.append(placeText(file.path, file.status == FileStatus::Deleted ? 0 : stray->newStart));
    }
    return places;
}

bool isDisputed(const Review &review)
{
    return !review.disputes.isEmpty() || std::ranges::any_of(review.gate.verdicts, [](const GateVerdict &verdict) {
        return verdict.waitsForLead && verdict.notaryDisagrees();
    });
}

/// A committee and a persona always sit again, and so does a panel that has a seat without a whole report.
bool mayRest(const PanelState &panel, const Review &review)
{
    return addsUp(panel.options.kind) && std::ranges::all_of(panel.seats, [&](const SeatState &state) {
               const ReviewerState *reviewer = review.reviewer(state.seat.name);
               return state.result == SeatResult::Skipped
                      || ((state.result == SeatResult::Findings || state.result == SeatResult::None) && reviewer
                          && isPresent(*reviewer));
           });
}

bool wasLookedAt(const Record &record, const SnapshotId &snapshot)
{
    return std::ranges::any_of(
               record.cycles(),
               [&](const auto &cycle) { return cycle->snapshot.id == snapshot && !cycle->proposal.isNull(); })
           || std::ranges::any_of(record.all<act::Verified>(),
                                  [&](const auto &verified) { return verified->snapshot == snapshot; })
           || std::ranges::any_of(record.all<act::ReportTaken>(), [&](const auto &taken) {
                  return taken->snapshot == snapshot && taken->report.voice;
              });
}

} // namespace

QStringList escalationsOf(const Review &previous, const Revision &revision)
{
    QStringList added;
    for (const ChangedFile &file : revision.logic.files) {
        if (file.status == FileStatus::Added || file.status == FileStatus::Renamed)
            added.append(file.path);
    }
    QStringList reasons;
    if (!added.isEmpty())
        reasons.append(Tr::tr("%n new file(s): %1.", nullptr, added.size()).arg(someOf(added)));
    if (!revision.dependencyFiles.isEmpty())
        reasons.append(Tr::tr("A dependency is new or has changed: %1.").arg(someOf(revision.dependencyFiles)));
    if (!revision.apiBreaks.isEmpty())
        reasons.append(Tr::tr("A public contract changed. %1").arg(revision.apiBreaks.first()));
    if (const QStringList stray = strayEdits(previous, revision.logic); !stray.isEmpty())
        reasons.append(Tr::tr("Logic changed more than three lines from any finding: %1.").arg(someOf(stray)));
    if (isDisputed(previous))
        reasons.append(Tr::tr("The last verdict is disputed."));
    if (revision.policyChanged)
        reasons.append(Tr::tr("The policy changed."));
    if (!revision.catalogueFiles.isEmpty())
        reasons.append(Tr::tr("The lens catalogue changed: %1.").arg(someOf(revision.catalogueFiles)));
    return reasons;
}

CyclePlan planAfter(const Review &previous, const Revision &revision)
{
    if (previous.settings.change.kind == ChangeKind::Document)
        return {.reasons = {Tr::tr("A document is always read afresh.")}};
    if (const QStringList reasons = escalationsOf(previous, revision); !reasons.isEmpty())
        return {.reasons = reasons};

    CyclePlan plan{.depth = Depth::Verifier};
    for (const PanelState &panel : previous.panels) {
        for (const SeatState &state : mayRest(panel, previous) ? panel.seats : QList<SeatState>()) {
            if (state.result != SeatResult::Skipped)
                plan.resting.append(state.seat.name);
            else if (revision.applicableSeats.contains(state.seat.name))
                plan.joining.append(state.seat.name);
        }
    }
    return plan;
}

QStringList restingSeatsOf(const Record &record, const QList<SnapshotId> &snapshots)
{
    QStringList seats;
    for (const SnapshotId &snapshot : snapshots) {
        if (const CyclePlan plan = planOf(record, snapshot); !plan.resting.isEmpty() && wasLookedAt(record, snapshot))
            seats += plan.resting;
    }
    return seats;
}

std::optional<QString> whyFullIsWanted(const Review &review, const QList<Mode> &modes)
{
    if (modes.contains(Mode::Full))
        return Tr::tr("It was asked for.");
    if (review.settings.policy.mode == Mode::Full && !modes.contains(Mode::Verifier))
        return Tr::tr("The policy asks for that.");
    return std::nullopt;
}

CyclePlan planAgain(const Review &review, const QList<Mode> &modes, bool policyChanged)
{
    const CyclePlan &standing = review.loop.cycles.last().plan;
    if (standing.depth == Depth::Verifier && policyChanged)
        return {.reasons = {Tr::tr("The policy changed.")}};
    const std::optional<QString> wanted = whyFullIsWanted(review, modes);
    const bool deepens = standing.depth == Depth::Verifier ? modes.contains(Mode::Full) : standing.reasons.isEmpty();
    return deepens && wanted ? CyclePlan{.reasons = {*wanted}} : standing;
}

} // namespace gavel
