// SPDX-License-Identifier: MIT
#pragma once

#include "model/listing.h"
#include "model/result.h"

#include <QSet>

namespace gavel {

/// Filtering, ordering and quoting a review's findings. None of this needs a Workspace, so any thread may call it.

/// An error is about the request's filter.
[[nodiscard]] Result<FindingList> listFindings(const Review &review, const ListRequest &request);

/// The same for the review that `earlier` lists, and much quicker.
[[nodiscard]] Result<FindingList> listAgain(const FindingList &earlier, const ListRequest &request);

/// What `earlier` lists becomes in a later state of its review. No row moves or goes because it was ruled on.
[[nodiscard]] Result<FindingList> listSteadily(const FindingList &earlier, const Review &review);

/// The keys or values that could follow `typed`, which is a filter up to the cursor.
[[nodiscard]] FilterCompletion completeFilter(const FindingList &list, const QString &typed);

/// The places in FindingList::rows of those clusters that are listed, ascending.
[[nodiscard]] QList<int> rowsOf(const FindingList &list, const QSet<ClusterId> &clusters);

/// The findings that one ruling on all those clusters is about.
[[nodiscard]] QList<FindingId> rulingTargets(const FindingList &list, const QSet<ClusterId> &clusters);

/// Whether such a ruling would be refused without a reason.
[[nodiscard]] bool needsReason(const FindingList &list, const QSet<ClusterId> &clusters, RulingKind kind);

/// Whether such a ruling can have a last day.
[[nodiscard]] bool canEnd(RulingKind kind);
/// How the finding will stand once that decision is stored, to be shown meanwhile.
[[nodiscard]] FindingState afterRuling(FindingState state, const Decision &decision);

/// Each finding with its place, words, code and rulings, safe to paste into a forge or a chat.
[[nodiscard]] QString findingsAsMarkdown(const Review &review, const QList<FindingId> &findings);

} // namespace gavel
