// SPDX-License-Identifier: MIT
#pragma once

#include "model/review.h"
#include "rules/record.h"

/// Who was called to sit on which panel, and who has yet to answer.
namespace gavel {

/// All runs of one panel on one snapshot. Specialists and lenses add up over runs, and in a verifier's cycle with those
/// that rest; a committee is its latest run's.
struct Seating {
    PanelOptions options;
    SnapshotId snapshot;
    QList<Seat> seats;
    int iteration = 0;
};

/// For each panel that has been convened: its seating on the current snapshot, or else its latest.
[[nodiscard]] QList<Seating> seatingsOf(const Record &record);

/// How often the seat's answers on the current snapshot have been set aside by a fresh run.
[[nodiscard]] int freshRunsOf(const Record &record, const QString &seat);

/// Why that kind of panel cannot sit on that kind of change. Empty if it can.
[[nodiscard]] std::optional<QString> whyPanelCannotSit(PanelKind panel, ChangeKind change);

/// The policy's panels that apply: its personas to a document, and the others to code.
[[nodiscard]] QList<PanelOptions> requiredPanels(const ReviewSettings &settings);

/// Whether the seating is at least what the policy asks for, so that a narrower run cannot stand in for it.
[[nodiscard]] bool satisfies(const Seating &seating, const PanelOptions &required);

/// Whether the plan lets the panel's seats rest, so that only some of them need sit.
[[nodiscard]] bool restsUnder(const CyclePlan &plan, const PanelState &panel);

/// A lens's name as a reviewer.
[[nodiscard]] QString seatName(PanelKind panel, const QString &lens);

/// Whether the user has since imported a report under the seat's name.
[[nodiscard]] bool replacesSeat(const ReviewerState &reviewer, const Seat &seat);

/// Puts the seats after the other reviewers and in their panels' order, whichever of them answered first.
void orderSeats(QList<ReviewerState> &reviewers, const Record &record);

/// Adds a report that has not run for each required panel that has not sat on any of the `lineage`'s snapshots, and
/// for each seat that was convened on the current one and has not answered. Each can be excluded like any report.
void addAwaitedSeats(QList<ReviewerState> &reviewers, const Record &record, const QList<SnapshotId> &lineage);

/// Whether it sits unasked: it is the policy's and is due, or the user has had it on this review so far.
[[nodiscard]] bool mustSit(const PanelState &panel, const Record &record, const Review &review);

/// Whether its seats work apart, so that those of several runs add up and some may rest.
[[nodiscard]] bool addsUp(PanelKind kind);

} // namespace gavel
