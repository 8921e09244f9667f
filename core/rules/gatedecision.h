// SPDX-License-Identifier: MIT
#pragma once

#include "model/review.h"

/// How the flow gate decides: code first, and a model only to make that stricter.
namespace gavel {

/// A reason to escalate that the ledger does not show.
struct GateObstacle {
    QString key; ///< changes whenever a person would have to look again
    QString reason;
};

/// All that one decision rests on.
struct GateQuestion {
    QString checkpoint;
    std::optional<Review> review; ///< empty for an artifact with no review, whose path is the checkpoint
    ContentHash artifact;
    GatePolicy policy;
    bool shadow = false;
    QList<GateObstacle> obstacles;
    QList<GateVerdict> earlier; ///< at this checkpoint, oldest first
    EntryId ledgerPointer;

    [[nodiscard]] SnapshotId snapshot() const { return review ? review->snapshot.id : SnapshotId(); }
    [[nodiscard]] int attempt() const { return static_cast<int>(earlier.size()) + 1; }
};

/// What a model said. Its decision follows from these points.
struct GateOpinion {
    QString model;
    QString rationale;
    QStringList uncertainties;
    QList<RequiredChange> changes;
    QStringList escalations;
};

/// Stands for a model's verdict that is missing, malformed, stale or late.
[[nodiscard]] GateOpinion failedOpinion(const QString &model, const QString &problem);

[[nodiscard]] QStringList groundsOf(const GateQuestion &question);

/// The revises that the author has answered with another artifact, since the last proceed or a person's answer. Oldest
/// first.
[[nodiscard]] QList<GateVerdict> revisionsUsed(const GateQuestion &question);

/// The mildest decision that code allows.
[[nodiscard]] GateDecision floorOf(const GateQuestion &question);

/// What a model has already said of this artifact on these grounds. It is never asked twice.
[[nodiscard]] std::optional<GateOpinion> earlierOpinion(const GateQuestion &question);

/// Whether a model's opinion is still lacking, and could change what the gate returns.
[[nodiscard]] bool isOpenToModel(const GateQuestion &question);

/// The latest verdict, if it was given on this very artifact and state.
[[nodiscard]] std::optional<GateVerdict> standingVerdict(const GateQuestion &question);

/// The record, without its files. With neither a review nor an opinion, it escalates.
[[nodiscard]] GateRecord decideGate(const GateQuestion &question, const std::optional<GateOpinion> &opinion);

/// Only proceeds are. The draw is seeded by the record, so asking again does not repeat it.
[[nodiscard]] bool isPickedForNotary(const GateRecord &record, int percent);

} // namespace gavel
