// SPDX-License-Identifier: MIT
#include "workflow/gatekeeper/responses.h"

#include "formats/delegationrecords.h"
#include "model/tr.h"
#include "rules/judging.h"
#include "workflow/gatekeeper/crossvalidation.h"
#include "workflow/gatekeeper/rulings.h"
#include "workflow/gatekeeper/waivers.h"
#include "workflow/intake/addedclaims.h"
#include "workflow/snapshotreader.h"

#include <algorithm>

namespace gavel {
namespace {

using Challenges = QList<const ChallengeState *>;

template <class Test>
bool anyUnder(const Review &review, const QString &label, Test test)
{
    return std::ranges::any_of(review.challenges,
                               [&](const ChallengeState &state) { return state.label == label && test(state); });
}

QString describeAcceptance(const QString &name, const Challenge &challenge, Resolution resolution)
{
    if (challenge.ground == Ground::Cleared)
        return Tr::tr("%1: %2 no longer clears that code, which ends the contradiction.").arg(name, challenge.reviewer);
    if (challenge.finding.isNull()) {
        return resolution == Resolution::Withdrawn
                   ? Tr::tr("%1 is closed: %2 leaves that unreviewed.").arg(name, challenge.reviewer)
                   : Tr::tr("%1 is answered, and closed.").arg(name);
    }
    switch (resolution) {
    case Resolution::Withdrawn: return Tr::tr("%1 is withdrawn.").arg(name);
    case Resolution::Corrected: return Tr::tr("%1 is corrected, and its challenge is closed.").arg(name);
    case Resolution::Defended: break;
    }
    return Tr::tr("%1 is defended with code that is there, and its challenge is closed.").arg(name);
}

QString describeFailure(const QString &name, const ChallengeState &before, const QString &rebuttal)
{
    if (before.rounds.size() < maxChallengeRounds)
        return Tr::tr("The answer on %1 did not hold. %2 It goes to round 2.").arg(name, rebuttal);
    if (before.challenge.ground == Ground::Gap)
        return Tr::tr("The second answer on %1 did not hold either. %2 A person can explain what is left.")
            .arg(name, rebuttal);
    return Tr::tr("The second answer on %1 did not hold either. %2 It is now disputed.").arg(name, rebuttal);
}

QString describeOutcome(const QString &name, const ChallengeState &before, const act::Responded &responded)
{
    const Resolution resolution = responded.response.resolution;
    if (responded.outcome == ResponseOutcome::Accepted)
        return describeAcceptance(name, before.challenge, resolution);
    if (responded.outcome == ResponseOutcome::Failed)
        return describeFailure(name, before, responded.rebuttal);
    if (before.challenge.ground == Ground::Cleared)
        return Tr::tr("%1: %2 stands by its word, which is on the record.").arg(name, before.reviewer);
    if (resolution == Resolution::Corrected)
        return Tr::tr("%1 is corrected in a way that code cannot check. A person must accept that by waiving the "
                      "challenge, or rebut it.")
            .arg(name);
    return Tr::tr("%1 is defended. A person must accept the defence by waiving the challenge, rebut it, or rule.")
        .arg(name);
}

ResponseNote refusal(const Review &review, const QString &label)
{
    if (!anyUnder(review, label, [](const ChallengeState &) { return true; }))
        return {label, Tr::tr("%1 is not under challenge, so its response was not taken.").arg(label), false};
    if (anyUnder(review, label, [](const ChallengeState &state) { return state.isUndecided(); }))
        return {label,
                Tr::tr("%1 has had its two rounds, so its response was not taken. A person must decide.").arg(label),
                false};
    return {label, Tr::tr("The challenge to %1 is closed, so its response was not taken.").arg(label), false};
}

/// They go into the reviewer's column, so their ids must say who raised them.
void labelAsStandIns(QList<Finding> &raised, const Review &review)
{
    const QString prefix = u"STAND-IN-"_s;
    auto count = std::ranges::count_if(
        review.findings, [&](const FindingState &state) { return state.finding.claim.sourceId.startsWith(prefix); });
    for (Finding &finding : raised)
        finding.claim.sourceId = prefix + QString::number(++count);
}

class Recorder {
public:
    Recorder(Context &context, const Review &review)
        : m_context(context), m_reader(context.repository(), review.snapshot, review.change),
          m_checker(m_reader.trees())
    {
    }

    /// All responses under one label.
    Result<ResponseNote> take(const QString &label, QList<GivenResponse> responses)
    {
        GAVEL_LET(const Review review, m_context.review());
        const Challenges challenges = answerableUnder(review, label);
        // A model that repeats itself when asked again has answered; a person has only pasted twice.
        const bool isAskedAgain = !challenges.isEmpty() && challenges.first()->status == ChallengeStatus::Open;
        responses.removeIf([&](const GivenResponse &given) {
            return (given.responder == Responder::Pasted || !isAskedAgain)
                   && anyUnder(review, label,
                               [&](const ChallengeState &state) { return isOnRecord(given.response, state); });
        });
        if (responses.isEmpty())
            return ResponseNote{label,
                                Tr::tr("This response on %1 has been taken in before, and counts once.").arg(label)};
        if (challenges.isEmpty())
            return refusal(review, label);

        GivenResponse whole = responses.takeFirst();
        for (const GivenResponse &more : std::as_const(responses)) {
            whole.response = joinResponses(whole.response, more.response);
            whole.raised += more.raised;
        }
        whole.response.findingLabel = label;
        return record(review, challenges, whole);
    }

private:
    Result<ResponseNote> record(const Review &review, const Challenges &challenges, const GivenResponse &given)
    {
        const ChallengeState &first = *challenges.first();
        QList<Finding> raised;
        if (!first.challenge.isOnOwnFinding())
            raised = admitClaims(given.raised.isEmpty() ? claimsRaisedBy(given.response) : given.raised, first.reviewer,
                                 review, m_checker);

        if (given.responder == Responder::StandIn)
            labelAsStandIns(raised, review);

        QStringList sentences;
        EntryId firstEntry;
        for (const ChallengeState *state : challenges) {
            act::Responded responded = judgeResponse(
                review, *state, given.response, [&](const Claim &claim) { return m_checker.check(claim); }, raised);
            GAVEL_TRY(m_reader.status());
            responded.responder = given.responder;
            responded.model = given.model;
            responded.sameAs = firstEntry;
            responded.raised = raised;
            const bool needsType = challenges.size() > 1 && given.response.resolution != Resolution::Withdrawn;
            sentences.append(describeOutcome(
                needsType ? Tr::tr("%1 (%2)").arg(first.label, wireName(state->challenge.type)) : first.label, *state,
                responded));
            GAVEL_TRY(m_context.append(std::move(responded)));
            if (firstEntry.isNull())
                firstEntry = m_context.lastAppended();
        }
        sentences.removeDuplicates();
        if (!raised.isEmpty()) {
            sentences.append(Tr::tr("It raises %n finding(s).", nullptr, raised.size()));
            GAVEL_TRY(crossValidate(m_context, {}));
        }
        return ResponseNote{first.label, sentences.join(u' ')};
    }

    Context &m_context;
    SnapshotReader m_reader;
    EvidenceChecker m_checker;
};

} // namespace

Result<QString> labelAnswered(const Review &review, const QString &name)
{
    const Result<const FindingState *> finding = resolveFinding(review, name);
    if (finding)
        return (*finding)->label;
    if (const Result<ChallengeId> challenge = resolveChallenge(review, name))
        return review.challenge(*challenge)->label;
    if (name.startsWith(u"GAP-", Qt::CaseInsensitive))
        return fail(Tr::tr("This review has no challenge called \"%1\".").arg(name),
                    Tr::tr("Use the Finding ID of the request."));
    return tl::unexpected(finding.error());
}

Result<QList<ResponseNote>> recordResponses(Context &context, const QList<GivenResponse> &responses)
{
    GAVEL_LET(const Review review, context.review());
    QStringList labels;
    QHash<QString, QList<GivenResponse>> byLabel;
    for (const GivenResponse &given : responses) {
        const QString label = labelAnswered(review, given.response.findingLabel).value_or(given.response.findingLabel);
        if (!byLabel.contains(label))
            labels.append(label);
        byLabel[label].append(given);
    }
    Recorder recorder(context, review);
    QList<ResponseNote> notes;
    for (const QString &label : std::as_const(labels)) {
        GAVEL_LET(ResponseNote note, recorder.take(label, byLabel.value(label)));
        notes.append(std::move(note));
    }
    return notes;
}

} // namespace gavel
