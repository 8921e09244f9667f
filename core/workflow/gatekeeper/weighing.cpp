// SPDX-License-Identifier: MIT
#include "formats/gatekeeperreplies.h"
#include "model/tr.h"
#include "rules/challengestate.h"
#include "rules/objections.h"
#include "workflow/context.h"
#include "workflow/gatekeeper/hearing.h"
#include "workflow/workspace.h"

namespace gavel {
namespace {

/// A judgment that rests on invented code is sent back, and then fails. The check runs on the call's thread, so it
/// reads the snapshot by itself.
AnswerCheck weighsAll(qsizetype count, const Repository &repository, const Review &review)
{
    return [count, repository, snapshot = review.snapshot, change = review.change](const QByteArray &json) {
        const QList<Weighing> weighings = readWeighings(json);
        QStringList faults = unlessEachOnce(weighings, count, u"Challenge"_s);
        const SnapshotReader reader(repository, snapshot, change);
        EvidenceChecker checker(reader.trees());
        for (const Weighing &one : weighings) {
            if (one.reasoning.isEmpty())
                faults.append(u"Challenge %1 needs its reasoning."_s.arg(one.number));
            if (!one.excerpt.isEmpty() && !isRealCode(checker.check(one.excerpt.asClaim())))
                faults.append(u"The excerpt for challenge %1 is not in that file."_s.arg(one.number));
        }
        return faults;
    };
}

Result<Exhibit> answerExhibit(Hearing &hearing, const ChallengeState &state, const Review &review, qint64 room)
{
    Exhibit exhibit = exhibitOf(state, review);
    exhibit.text = clipped(exhibit.text, room / 12) + exchangeOf(state);
    const Claim cited = state.rounds.last().response.value_or(DelegationResponse()).cited;
    const auto quote = std::ranges::find(cited.quotes, QuoteKind::Block, &Quote::kind);
    if (quote == cited.quotes.end())
        return exhibit;
    GAVEL_LET(const Evidence evidence, hearing.check({cited.places.value(0), quote->text}));
    if (isRealCode(evidence) || evidence.state == EvidenceState::Refuted)
        exhibit.text += u"A program looked up the code that the last answer quotes: it is %1.\n"_s.arg(
            isRealCode(evidence) ? u"there"_s : u"not there"_s);
    if (evidence.anchor)
        exhibit.places.append(*evidence.anchor);
    return exhibit;
}

/// False if a person has meanwhile decided, or brought in another answer.
bool stillAwaits(const ChallengeState &asked, const Review &review)
{
    const ChallengeState *now = review.challenge(asked.challenge.id);
    const auto textOf = [](const ChallengeState &state) {
        const DelegationResponse response = state.rounds.last().response.value_or(DelegationResponse());
        return QStringList{QString::number(state.rounds.size()), response.evidence, response.amended};
    };
    return now && awaitsJudge(*now) && textOf(*now) == textOf(asked);
}

QString describe(const ChallengeState &state, bool accepted)
{
    if (!accepted)
        return state.rounds.size() < maxChallengeRounds
                   ? Tr::tr("The gatekeeper rebuts the answer on %1 (%2). It goes to round 2.")
                   : Tr::tr("The gatekeeper rebuts the second answer on %1 (%2). A person must decide.");
    return state.challenge.isContradiction()
               ? Tr::tr(
                     "The gatekeeper finds the answer on %1 (%2) well founded. A person must decide the contradiction.")
               : Tr::tr("The gatekeeper accepts the answer on %1 (%2).");
}

Result<void> recordWeighings(Context &context, const QList<ChallengeState> &asked, const Counsel &counsel,
                             Validation &run)
{
    if (const QString fault = faultOf(counsel); !fault.isEmpty()) {
        run.problems.append(
            Tr::tr("The answers of %1 are not weighed, and wait for a person. %2").arg(asked.first().reviewer, fault));
        return {};
    }
    for (const Weighing &one : readWeighings(counsel.json)) {
        const ChallengeState &state = asked[one.number - 1];
        if (!stillAwaits(state, run.review))
            continue;
        GAVEL_TRY(context.append(act::DefenceJudged{.challenge = state.challenge.id,
                                                    .finding = state.challenge.finding,
                                                    .round = static_cast<int>(state.rounds.size()),
                                                    .accepted = one.accepted,
                                                    .reasoning = pointingTo(one.excerpt, one.reasoning),
                                                    .model = counsel.model}));
        run.outcomes.append(describe(state, one.accepted).arg(state.label, wireName(state.challenge.type)));
    }
    return {};
}

Result<QList<Assignment>> assign(Hearing &hearing, const QList<ChallengeState> &waiting, const Review &review)
{
    Context &context = hearing.workspace().context();
    GAVEL_LET(const Inquiry inquiry,
              hearing.gatekeeperInquiry(u"weigh"_s, Tr::tr("The defences of %1").arg(waiting.first().reviewer)));
    GAVEL_LET(const Dossier::Shape shape, hearing.shapeFor(inquiry, u"Challenge"_s));
    QList<Exhibit> exhibits;
    for (const ChallengeState &state : waiting) {
        GAVEL_LET(const Exhibit exhibit, answerExhibit(hearing, state, review, shape.room));
        exhibits.append(exhibit);
    }
    const QList<Batch> batches = hearing.dossier().batchesOf(exhibits, shape);
    QList<Assignment> assignments;
    for (qsizetype index = 0; index < batches.size(); ++index) {
        const QList<ChallengeState> asked = waiting.mid(batches[index].first, batches[index].count);
        Inquiry batch = withBatch(inquiry, batches, index);
        batch.check = weighsAll(asked.size(), context.repository(), review);
        assignments.append({{batch}, [&context, asked](const QList<Counsel> &counsels, Validation &run) {
                                return recordWeighings(context, asked, counsels.first(), run);
                            }});
    }
    return assignments;
}

} // namespace

Result<QList<Assignment>> weighing(Hearing &hearing, const Review &review)
{
    QMap<QString, QList<ChallengeState>> byReviewer;
    for (const ChallengeState &state : review.challenges) {
        if (hearing.gatekeeper() && hearing.covers(state) && awaitsJudge(state)
            && hearing.isFirstTry({u"weigh"_s, state.challenge.id.hex, QString::number(state.rounds.size())}))
            byReviewer[state.reviewer].append(state);
    }
    QList<Assignment> assignments;
    for (const QList<ChallengeState> &waiting : std::as_const(byReviewer)) {
        GAVEL_LET(const QList<Assignment> own, assign(hearing, waiting, review));
        assignments += own;
    }
    return assignments;
}

} // namespace gavel
