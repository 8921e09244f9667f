// SPDX-License-Identifier: MIT
#include "workflow/intake/notices.h"

#include "model/tr.h"
#include "rules/verdict.h"

#include <algorithm>

namespace gavel {

QStringList replacementNotices(const Review &before, const Review &after)
{
    QStringList notices;
    for (const ReviewerState &earlier : before.reviewers) {
        const Report &report = earlier.report;
        const ReviewerState *now = after.reviewer(report.reviewer);
        if (before.snapshot.id != after.snapshot.id || earlier.presence != Presence::Current || report.live || !now
            || now->report.hash == report.hash)
            continue;
        const auto dropped = std::ranges::count_if(before.findings, [&](const FindingState &state) {
            return state.finding.reviewer == report.reviewer && !after.finding(state.finding.id);
        });
        notices.append(Tr::tr("The new report of %1 replaces its earlier one, and drops %n finding(s). Undo brings the "
                              "earlier one back.",
                              nullptr, dropped)
                           .arg(report.reviewer));
    }
    return notices;
}

QString uncommittedPatchNotice(const Review &review)
{
    const Snapshot &snapshot = review.snapshot;
    if (!snapshot.uncommitted || snapshot.headTree == snapshot.originalTree)
        return {};
    switch (review.settings.change.kind) {
    case ChangeKind::Staged:
        return Tr::tr(
            "This cycle includes the approved patch, which is in the work tree but not staged. Stage it with git add.");
    case ChangeKind::Range:
    case ChangeKind::Commit:
        return Tr::tr("This cycle includes the approved patch, which is in the work tree but not committed.");
    default: return {};
    }
}

QStringList signOffCauses(const Review &review)
{
    QStringList causes;
    for (const Reason &reason : review.signedOff ? QList<Reason>() : signOffReasons(review))
        causes.append(reason.cause);
    return causes;
}

} // namespace gavel
