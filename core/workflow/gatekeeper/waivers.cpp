// SPDX-License-Identifier: MIT
#include "workflow/gatekeeper/waivers.h"

#include "model/tr.h"
#include "rules/challengestate.h"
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

Result<Act> waiverOf(const Review &review, const ChallengeId &challenge, const QString &reason)
{
    const ChallengeState *state = review.challenge(challenge);
    if (!state || !state->isUndecided())
        return fail(Tr::tr("That challenge is closed already."));
    if (const QStringList &paths = state->challenge.paths; state->challenge.ground == Ground::Gap)
        return act::GapsExplained{paths.first(), reason, paths.sliced(1)};
    return act::ChallengeWaived{challenge, state->challenge.finding, reason};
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

Result<Review> waiveAllOf(Workspace &workspace, const FindingId &finding, const QString &reason)
{
    return recordWithReason(workspace, reason, [&](const Review &review, const QString &given) -> Result<Act> {
        QList<ChallengeId> ids;
        for (const ChallengeState *state : review.challengesOf(finding)) {
            if (state->challenge.isOnOwnFinding() && state->isUndecided())
                ids.append(state->challenge.id);
        }
        if (ids.isEmpty())
            return fail(Tr::tr("That challenge is closed already."));
        return act::ChallengeWaived{ids.first(), finding, given, ids.sliced(1)};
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
        const QList<const ChallengeState *> all = review.challengesOf((*finding)->finding.id);
        // Of several, the one that a person is being waited for.
        if (const auto waiting =
                std::ranges::find_if(all, [](const ChallengeState *state) { return holdsUnjudgedDefence(*state); });
            waiting != all.end())
            return (*waiting)->challenge.id;
        if (const ChallengeState *state = review.challengeOf((*finding)->finding.id))
            return state->challenge.id;
    }
    QList<ChallengeId> fits;
    for (const ChallengeState &state : review.challenges) {
        if (!state.challenge.isOnOwnFinding() && state.label.compare(name, Qt::CaseInsensitive) == 0)
            return state.challenge.id;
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
    return recordWithReason(workspace, reason, [&](const Review &review, const QString &given) {
        return waiverOf(review, challenge, given);
    });
}

Result<Review> previewWaiver(Workspace &workspace, const ChallengeId &challenge)
{
    GAVEL_LET(const Review review, workspace.review());
    GAVEL_LET(Act waiver, waiverOf(review, challenge, Tr::tr("Preview")));
    return workspace.context().reviewAfter(std::move(waiver));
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
    return explainGaps(workspace, QStringList{glob}, reason);
}

Result<Review> explainGaps(Workspace &workspace, const QStringList &globs, const QString &reason)
{
    return recordWithReason(workspace, reason, [&](const Review &review, const QString &given) -> Result<Act> {
        if (globs.isEmpty())
            return fail(Tr::tr("No gap was chosen to explain."));
        for (const QString &glob : globs) {
            if (!matchesGap(review, glob))
                return fail(Tr::tr("%1 matches no gap.").arg(glob),
                            Tr::tr("Globs match whole paths from the root, as in db/** or **/*.sql."));
        }
        return act::GapsExplained{globs.first(), given, globs.sliced(1)};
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
    if (const auto finding = resolveFinding(review, subject); finding && review.challengeOf((*finding)->finding.id))
        return waiveAllOf(workspace, (*finding)->finding.id, reason);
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
