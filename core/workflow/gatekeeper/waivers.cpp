// SPDX-License-Identifier: MIT
#include "workflow/gatekeeper/waivers.h"

#include "model/tr.h"
#include "rules/glob.h"
#include "rules/panels.h"
#include "rules/rulings.h"
#include "workflow/context.h"
#include "workflow/gatekeeper/rulings.h"

#include <algorithm>

namespace gavel {
namespace {

bool matchesGap(const Review &review, const QString &glob)
{
    const Globs globs({glob});
    return std::ranges::any_of(review.matrix.files, [&](const MatrixFile &file) {
        return file.row.status == RowStatus::Gap && globs.match(file.path);
    });
}

/// Records the act that `make` builds from the review and the trimmed reason.
template <class Make>
Result<Review> recordWithReason(Workspace &workspace, const QString &reason, Make make)
{
    Context &context = workspace.context();
    return context.change([&](const Review &review) -> Result<void> {
        GAVEL_LET(const QString given, requireReason(reason));
        GAVEL_LET(Act act, make(review, given));
        return context.append(std::move(act));
    });
}

Result<Review> excludeUnfinishedSeats(Workspace &workspace, const QString &panel, const QString &reason)
{
    Context &context = workspace.context();
    return context.change([&](const Review &review) -> Result<void> {
        GAVEL_LET(const QString given, requireReason(reason));
        const PanelState &state = *review.panel(panel);
        if (!state.current || std::ranges::none_of(state.seats, isUnfinished))
            return fail(Tr::tr("The panel %1 has no unfinished seat on this snapshot.").arg(panel),
                        Tr::tr("To exclude a seat's report, name the seat."));
        for (const SeatState &seat : state.seats) {
            if (isUnfinished(seat))
                GAVEL_TRY(context.append(
                    act::ReportExcluded{seat.seat.name, review.reviewer(seat.seat.name)->report.hash, given}));
        }
        return {};
    });
}

} // namespace

Result<ChallengeId> resolveChallenge(const Review &review, const QString &name)
{
    if (const auto finding = resolveFinding(review, name)) {
        if (const ChallengeState *state = review.challengeOf((*finding)->finding.id))
            return state->challenge.id;
    }
    QList<ChallengeId> fits;
    for (const ChallengeState &state : review.challenges) {
        if (!name.isEmpty() && state.challenge.id.hex.startsWith(name))
            fits.append(state.challenge.id);
    }
    if (fits.size() != 1)
        return fail(Tr::tr("\"%1\" names no single challenge.").arg(name),
                    Tr::tr("Use the id of the challenge or of its finding."));
    return fits.first();
}

Result<Review> waiveChallenge(Workspace &workspace, const ChallengeId &challenge, const QString &reason)
{
    return recordWithReason(workspace, reason, [&](const Review &review, const QString &given) -> Result<Act> {
        const ChallengeState *state = review.challenge(challenge);
        if (!state || (!state->isUnanswered() && state->status != ChallengeStatus::Disputed))
            return fail(Tr::tr("That challenge is closed already."));
        return act::ChallengeWaived{challenge, state->challenge.finding, given};
    });
}

Result<Review> excludeReport(Workspace &workspace, const QString &reviewer, const QString &reason)
{
    return recordWithReason(workspace, reason, [&](const Review &review, const QString &given) -> Result<Act> {
        const ReviewerState *state = review.reviewer(reviewer);
        if (!state)
            return fail(Tr::tr("This review has no reviewer called \"%1\".").arg(reviewer));
        if (state->exclusion)
            return fail(Tr::tr("The report of %1 is excluded already.").arg(reviewer));
        return act::ReportExcluded{reviewer, state->report.hash, given};
    });
}

Result<Review> explainGaps(Workspace &workspace, const QString &glob, const QString &reason)
{
    return recordWithReason(workspace, reason, [&](const Review &review, const QString &given) -> Result<Act> {
        if (!matchesGap(review, glob))
            return fail(Tr::tr("%1 matches no gap.").arg(glob),
                        Tr::tr("Globs match whole paths from the root, as in db/** or **/*.sql."));
        return act::GapsExplained{glob, given};
    });
}

Result<Review> waive(Workspace &workspace, const QString &subject, const QString &reason)
{
    GAVEL_LET(const Review review, workspace.review());
    const ReviewerState *reviewer = review.reviewer(subject);
    if (review.panel(subject) && (!reviewer || reviewer->exclusion))
        return excludeUnfinishedSeats(workspace, subject, reason);
    if (reviewer)
        return excludeReport(workspace, subject, reason);
    if (matchesGap(review, subject))
        return explainGaps(workspace, subject, reason);
    if (const auto challenge = resolveChallenge(review, subject))
        return waiveChallenge(workspace, *challenge, reason);
    return fail(Tr::tr("\"%1\" is no challenge, challenged finding or reviewer of this review, and matches no gap.")
                    .arg(subject),
                Tr::tr("Globs match whole paths from the root, as in db/** or **/*.sql."));
}

Result<Review> takeOver(Workspace &workspace, const QString &reason)
{
    return recordWithReason(workspace, reason,
                            [](const Review &, const QString &given) -> Result<Act> { return act::TookOver{given}; });
}

Result<Review> signOff(Workspace &workspace, const QString &reason)
{
    Context &context = workspace.context();
    return context.change(
        [&](const Review &review) { return context.append(act::SignedOff{review.snapshot.id, reason.trimmed()}); });
}

Result<Review> closeReview(Workspace &workspace, const QString &reason)
{
    Context &context = workspace.context();
    return context.change([&](const Review &review) -> Result<void> {
        if (review.closed)
            return fail(Tr::tr("The review is closed already."), Tr::tr("Reviewing it again reopens it."));
        return context.append(act::Closed{reason.trimmed()});
    });
}

} // namespace gavel
