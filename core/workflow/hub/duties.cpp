// SPDX-License-Identifier: MIT
#include "workflow/hub/duties.h"

#include "model/refusal.h"
#include "model/tr.h"
#include "rules/waiting.h"
#include "workflow/context.h"
#include "workflow/hub/notebook.h"
#include "workflow/hub/outbox.h"
#include "workflow/hub/sync.h"

namespace gavel {
namespace {

std::optional<Error> foreseen(const HubStatus &status, const Review &review, const QString &forReviewer)
{
    const QString code = status.role == HubRole::Ci ? u"ci"_s : forReviewer;
    if (!status.role || status.role == HubRole::Lead || code.isEmpty() || status.keepsPrivate(review.name))
        return std::nullopt;
    return Error{refusalText(code), code == u"approval" ? Tr::tr("Ask a lead to approve it.") : refusalRemedy(code)};
}

QString objectionTo(const FindingState &state, RulingKind kind, const QStringList &leads)
{
    if (state.status == Status::Disputed)
        return u"dispute"_s;
    const bool overridesLead = std::ranges::any_of(state.rulings, [&](const Ruling &ruling) {
        const bool counts = ruling.holds || kind == RulingKind::Fixed || ruling.decision.kind == RulingKind::Fixed;
        return counts && ruling.elsewhere.isEmpty() && leads.contains(ruling.signature.writer);
    });
    return overridesLead ? u"lead-ruling"_s : QString();
}

/// Just the role and, for a reviewer, the private reviews.
Result<HubStatus> roleIn(Store &store)
{
    HubStatus status;
    GAVEL_LET(status.role, HubNotebook(store).role());
    if (status.role == HubRole::Reviewer) {
        GAVEL_LET(const Outbox outbox, outboxOf(store));
        status.privateReviews = outbox.privateReviews;
    }
    return status;
}

bool isLeftToLead(const HubStatus &status, const QString &review, Step step)
{
    return status.role == HubRole::Reviewer && !mayTake(HubRole::Reviewer, step) && !status.keepsPrivate(review);
}

Result<void> addClone(WaitingList &list, const HubTie &tie, Channel channel, bool offline, const Job &job)
{
    GAVEL_LET(const auto workspace, Workspace::open(tie.workTree, channel));
    list.notices += workspace->takeNotices();
    GAVEL_LET(const std::optional<HubTie> present, findHubTie(*workspace));
    if (!present || present->url != tie.url || present->repository != tie.repository)
        return {};
    const Result<Synced> synced = offline ? Synced() : syncWithHub(*workspace, {}, job);
    GAVEL_LET(const QList<WaitingReview> reviews, reviewsWaitingOnMe(*workspace, job));
    list.reviews += reviews;
    GAVEL_TRY(synced);
    return {};
}

} // namespace

std::optional<Error> foreseeRefusal(const HubStatus &status, const Review &review, const QList<FindingId> &findings,
                                    RulingKind kind)
{
    QString code;
    for (const FindingId &id : findings) {
        if (const FindingState *state = review.finding(id); state && code.isEmpty() && kind != RulingKind::Dispute)
            code = objectionTo(*state, kind, status.leads);
    }
    return foreseen(status, review, code);
}

std::optional<Error> foreseeRefusalOfWaiver(const HubStatus &status, const Review &review, const ChallengeId &challenge)
{
    const ChallengeState *state = review.challenge(challenge);
    return foreseen(status, review, state && state->status == ChallengeStatus::Disputed ? u"dispute"_s : QString());
}

std::optional<Error> foreseeRefusalOfApproval(const HubStatus &status, const Review &review)
{
    return foreseen(status, review, u"approval"_s);
}

std::optional<Error> foreseeRefusalOfGateAnswer(const HubStatus &status, const Review &review, const EntryId &verdict)
{
    // A verdict on a loose file never goes to the hub.
    if (std::ranges::count(review.gate.verdicts, verdict, &GateVerdict::entry) == 0)
        return std::nullopt;
    return foreseen(status, review, u"gate"_s);
}

bool waitsForLead(const HubStatus &status, const Review &review)
{
    return isLeftToLead(status, review.name, review.next.step);
}

bool waitsForLead(const QString &directory, const Review &review)
{
    if (mayTake(HubRole::Reviewer, review.next.step) || !usesAnyHub())
        return false;
    const Result<HubStatus> status =
        Repository::discover(directory)
            .and_then([](const Repository &repository) { return Store::open(repository.storeDirectory()); })
            .and_then([](const auto &store) { return roleIn(*store); });
    return status && waitsForLead(*status, review);
}

Result<void> dropLeadsSteps(QList<ReviewOverview> &reviews, Store &store)
{
    GAVEL_LET(const HubStatus status, roleIn(store));
    for (ReviewOverview &review : reviews)
        review.waiting.removeIf(
            [&](const NextStep &due) { return isLeftToLead(status, review.summary.name, due.step); });
    return {};
}

Result<QList<WaitingReview>> reviewsWaitingOnMe(Workspace &workspace, const Job &job)
{
    const HubNotebook notebook(workspace.context().store());
    GAVEL_LET(const HubTie tie, hubTieOf(workspace));
    GAVEL_LET(const std::optional<HubRole> role, notebook.role());
    GAVEL_LET(const auto onHub, notebook.read(HubNotebook::List::Reviews));
    GAVEL_LET(const QList<ReviewOverview> all, overviews(workspace, job));
    QList<WaitingReview> waiting;
    for (const ReviewOverview &review : all) {
        const ReviewSummary &summary = review.summary;
        const auto mine =
            std::ranges::find_if(review.waiting, [&](const NextStep &due) { return role && mayTake(*role, due.step); });
        if (onHub.contains(summary.name) && mine != review.waiting.end())
            waiting.append(
                {workspace.location().workTree, tie.repository, summary.name, *mine, summary.verdict, summary.lastAct});
    }
    std::ranges::sort(waiting, {}, &WaitingReview::lastAct);
    return waiting;
}

WaitingList allWaitingOnMe(Channel channel, bool offline, const Job &job)
{
    const Result<QList<HubTie>> ties = allHubTies();
    if (!ties)
        return {.troubles = {ties.error()}};
    WaitingList list;
    for (const HubTie &tie : *ties) {
        if (const Result<void> added =
                stopIfCancelled(job).and_then([&] { return addClone(list, tie, channel, offline, job); });
            !added)
            list.troubles.append(added.error());
    }
    std::ranges::sort(list.reviews, {}, &WaitingReview::lastAct);
    return list;
}

} // namespace gavel
