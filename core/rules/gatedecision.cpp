// SPDX-License-Identifier: MIT
#include "rules/gatedecision.h"

#include "model/labels.h"
#include "model/tr.h"
#include "rules/gategrounds.h"
#include "rules/gatestate.h"
#include "rules/wording.h"

#include <QSet>

#include <algorithm>
#include <ranges>

namespace gavel {
namespace {

constexpr qsizetype mostChangesListed = 20;

/// The verdicts that sent the work back since it last moved on. A person's answer starts the list afresh.
QList<GateVerdict> sentBack(const GateQuestion &question)
{
    QList<GateVerdict> verdicts;
    for (const GateVerdict &verdict : question.earlier) {
        if (verdict.record.shadow)
            continue;
        if (verdict.answer || verdict.decision == GateDecision::Proceed)
            verdicts.clear();
        if (verdict.decision == GateDecision::Revise)
            verdicts.append(verdict);
    }
    return verdicts;
}

QList<const FindingState *> survivors(const GateQuestion &question, const Review &review)
{
    QSet<FindingId> asked;
    for (const GateVerdict &verdict : sentBack(question)) {
        if (verdict.record.artifact != question.artifact)
            asked.unite({verdict.record.blockers.begin(), verdict.record.blockers.end()});
    }
    QList<const FindingState *> left;
    for (const FindingId &id : blockersOf(review)) {
        if (asked.contains(id))
            left.append(review.finding(id));
    }
    return left;
}

RootCause causeOf(const Finding &finding, const Review &review)
{
    if (finding.claim.seat && finding.claim.seat->structural == true)
        return RootCause::Architecture;
    return review.settings.change.kind == ChangeKind::Document ? RootCause::Requirements : RootCause::Implementation;
}

QList<RequiredChange> changesFor(const Review &review)
{
    QList<RequiredChange> changes;
    const QList<const Cluster *> blocking = blockingClusters(review);
    for (const Cluster *cluster : blocking.mid(0, mostChangesListed)) {
        const FindingState &state = *review.finding(cluster->findings.first());
        changes.append({causeOf(state.finding, review),
                        Tr::tr("Close %1: %2").arg(state.label, state.finding.claim.title), placeText(state.finding)});
    }
    if (blocking.size() > mostChangesListed)
        changes.append({.text = Tr::tr("Close %n more blocker(s).", nullptr, blocking.size() - mostChangesListed)});
    for (const Reason &reason : review.verdict.reasons) {
        if (isFault(reason.rule) && reason.rule != Rule::CriticalStands && reason.rule != Rule::MajorsStand)
            changes.append({.text = reason.cause});
    }
    return changes;
}

QStringList escalationsFor(const GateQuestion &question)
{
    QStringList reasons;
    for (const GateObstacle &obstacle : question.obstacles)
        reasons.append(obstacle.reason);
    const QStringList sensitive =
        question.review ? sensitivePaths(*question.review) : sensitiveAmong({question.checkpoint}, question.policy);
    if (!sensitive.isEmpty())
        reasons.append(
            Tr::tr("The work touches %n sensitive path(s): %1.", nullptr, sensitive.size()).arg(someOf(sensitive)));
    if (!question.review)
        return reasons;

    const Review &review = *question.review;
    if (review.verdict.state == VerdictState::NeedsHuman) {
        QStringList causes{Tr::tr("The review needs a person.")};
        for (const Reason &reason : review.verdict.reasons) {
            if (!isFault(reason.rule))
                causes.append(reason.cause);
        }
        reasons.append(causes.join(u' '));
    }
    QList<const FindingState *> left;
    QList<const FindingState *> unconfirmed;
    for (const FindingState *state : survivors(question, review))
        (state->awaitsConfirmation ? unconfirmed : left).append(state);
    if (!unconfirmed.isEmpty())
        reasons.append(Tr::tr("Nobody has confirmed the fix of %1. A reviewer, a verifier or a person can.")
                           .arg(someOf(unconfirmed)));
    if (!left.isEmpty())
        reasons.append(Tr::tr("%n blocker(s) survived a revision: %1.", nullptr, left.size()).arg(someOf(left)));
    return reasons;
}

QStringList uncertaintiesOf(const Review &review)
{
    QStringList doubts;
    QList<const FindingState *> unchecked;
    QList<const FindingState *> putOff;
    for (const FindingState &state : review.findings) {
        if (state.severity < Severity::Major || !state.inScope)
            continue;
        if (state.stands && state.carried)
            unchecked.append(&state);
        if (isPutOff(state.status))
            putOff.append(&state);
    }
    if (!unchecked.isEmpty())
        doubts.append(Tr::tr("No reviewer has looked again at %1.").arg(someOf(unchecked)));
    if (!putOff.isEmpty())
        doubts.append(Tr::tr("Closed by a ruling, and not by a fix: %1.").arg(someOf(putOff)));
    if (review.checks.isEmpty() && review.settings.change.kind != ChangeKind::Document)
        doubts.append(Tr::tr("The policy declares no checks, so none was run."));
    return doubts;
}

QString rationaleOf(GateDecision decision)
{
    switch (decision) {
    case GateDecision::Proceed: return Tr::tr("The review approves, and no blocker is open.");
    case GateDecision::Revise: return Tr::tr("The review requests changes, and the author can still make them.");
    case GateDecision::Escalate: break;
    }
    return Tr::tr("The gate may not settle this, so a person must.");
}

GateDecision decisionOf(const QStringList &escalations, bool needsChanges)
{
    if (!escalations.isEmpty())
        return GateDecision::Escalate;
    return needsChanges ? GateDecision::Revise : GateDecision::Proceed;
}

void takeIn(const GateOpinion &opinion, GateRecord &record)
{
    const GateDecision decision = decisionOf(opinion.escalations, !opinion.changes.isEmpty());
    record.model = opinion.model;
    if (decision >= record.decision && !opinion.rationale.isEmpty())
        record.rationale = opinion.rationale;
    record.decision = std::max(record.decision, decision);
    record.uncertainties += opinion.uncertainties;
    record.uncertainties.removeDuplicates();
    for (const RequiredChange &change : opinion.changes) {
        if (std::ranges::count(record.changes, change.text, &RequiredChange::text) == 0)
            record.changes.append(change);
    }
}

} // namespace

GateOpinion failedOpinion(const QString &model, const QString &problem)
{
    return {.model = model,
            .rationale = Tr::tr("The model gave no usable verdict, and nothing proceeds without one."),
            .escalations = {problem.simplified()}};
}

QStringList groundsOf(const GateQuestion &question)
{
    QStringList grounds = question.review ? groundsOf(*question.review) : QStringList();
    if (!question.review && !sensitiveAmong({question.checkpoint}, question.policy).isEmpty())
        grounds.append(u"sensitive:"_s + question.checkpoint);
    for (const GateObstacle &obstacle : question.obstacles)
        grounds.append(outsideGround(obstacle.key));
    grounds.sort();
    return grounds;
}

QList<GateVerdict> revisionsUsed(const GateQuestion &question)
{
    QList<GateVerdict> revisions;
    for (const GateVerdict &verdict : sentBack(question)) {
        if (!revisions.isEmpty() && revisions.last().record.artifact == verdict.record.artifact)
            revisions.removeLast();
        if (!verdict.answer)
            revisions.append(verdict);
    }
    if (!revisions.isEmpty() && revisions.last().record.artifact == question.artifact)
        revisions.removeLast();
    return revisions;
}

GateDecision floorOf(const GateQuestion &question)
{
    return decideGate(question, GateOpinion()).decision;
}

std::optional<GateOpinion> earlierOpinion(const GateQuestion &question)
{
    const QStringList grounds = groundsOf(question);
    for (const GateVerdict &verdict : std::views::reverse(question.earlier)) {
        const GateRecord &record = verdict.record;
        if (!record.model.isEmpty() && record.artifact == question.artifact && record.grounds == grounds)
            return GateOpinion{record.model, record.rationale, record.uncertainties, record.changes,
                               record.escalation.split(u'\n', Qt::SkipEmptyParts)};
    }
    return std::nullopt;
}

bool isOpenToModel(const GateQuestion &question)
{
    return floorOf(question) != GateDecision::Escalate && !earlierOpinion(question)
           && !answerFor(question.earlier, question.artifact, groundsOf(question));
}

std::optional<GateVerdict> standingVerdict(const GateQuestion &question)
{
    if (question.earlier.isEmpty())
        return std::nullopt;
    const GateVerdict &latest = question.earlier.last();
    const bool isSame = latest.snapshot == question.snapshot() && latest.record.artifact == question.artifact
                        && latest.record.shadow == question.shadow && latest.record.grounds == groundsOf(question);
    return isSame ? std::optional(latest) : std::nullopt;
}

GateRecord decideGate(const GateQuestion &question, const std::optional<GateOpinion> &opinion)
{
    GateRecord record{.checkpoint = question.checkpoint,
                      .attempt = question.attempt(),
                      .artifact = question.artifact,
                      .ledgerPointer = question.ledgerPointer,
                      .grounds = groundsOf(question),
                      .shadow = question.shadow};
    QStringList escalations = escalationsFor(question);
    if (question.review) {
        record.uncertainties = uncertaintiesOf(*question.review);
        record.changes = changesFor(*question.review);
        record.blockers = blockersOf(*question.review);
    } else {
        record.uncertainties = {Tr::tr("No reviewer has read this artifact.")};
        if (!opinion && escalations.isEmpty())
            escalations.append(Tr::tr("The artifact has no review, and no model is set up to judge it."));
    }
    record.decision =
        decisionOf(escalations, question.review && question.review->verdict.state != VerdictState::Approve);
    record.rationale = rationaleOf(record.decision);

    if (opinion) {
        takeIn(*opinion, record);
        escalations += opinion->escalations;
    }
    if (record.decision == GateDecision::Revise && revisionsUsed(question).size() >= maxRevisions) {
        escalations.append(
            Tr::tr("The work has been revised twice and still needs changes, and there is no third revision."));
        record.decision = GateDecision::Escalate;
        record.rationale = rationaleOf(record.decision);
    }
    escalations.removeDuplicates();
    record.escalation = escalations.join(u'\n');
    return record;
}

bool isPickedForNotary(const GateRecord &record, int percent)
{
    const QString seed = hashOfParts({record.checkpoint, record.artifact.hex, record.ledgerPointer.hex});
    return record.decision == GateDecision::Proceed
           && static_cast<int>(seed.left(8).toUInt(nullptr, 16) % 100) < percent;
}

} // namespace gavel
