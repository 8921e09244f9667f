// SPDX-License-Identifier: MIT
#pragma once

#include "model/arrival.h"
#include "model/id.h"
#include "workflow/history.h"
#include "workflow/workspace.h"

namespace gavel {

/// An entry's writer, with how far the name can be believed if it came from elsewhere.
[[nodiscard]] QString writerText(const QString &writer, const std::optional<Arrival> &arrival);

/// For showing only: copies whose writers are named by writerText(). `history` is that of their review.
[[nodiscard]] QList<Ruling> withProvenance(QList<Ruling> rulings, const QList<HistoryItem> &history);
[[nodiscard]] QList<Comment> withProvenance(QList<Comment> comments, const QList<HistoryItem> &history);
[[nodiscard]] Dispute withProvenance(const Dispute &dispute, const Review &review, const QList<HistoryItem> &history);
[[nodiscard]] QList<Dispute> disputesWithProvenance(const Review &review, const QList<HistoryItem> &history);
/// The same for all comments, disputes and rulings.
[[nodiscard]] Review withProvenance(Review review, const QList<HistoryItem> &history);

/// Where such an entry came from, as a sentence.
[[nodiscard]] QString arrivalText(const Arrival &arrival);

/// A sentence that says who approved the proposal, if that was done elsewhere. Otherwise empty.
[[nodiscard]] Result<QString> foreignApprovalOf(Workspace &workspace, const ProposalHash &proposal);

/// The same for a verdict of the gate and the answer to it.
[[nodiscard]] Result<QStringList> foreignPartsOfVerdict(Workspace &workspace, const EntryId &verdict);

} // namespace gavel
