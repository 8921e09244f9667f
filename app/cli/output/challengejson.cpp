// SPDX-License-Identifier: MIT
#include "json.h"
#include "model/tr.h"

namespace gavel::cli {
namespace {

QJsonObject roundJson(const ChallengeRound &round)
{
    const auto &response = round.response;
    return {{u"question"_s, round.question},
            {u"resolution"_s, response ? wireName(response->resolution) : QJsonValue()},
            {u"evidence"_s, response ? response->evidence : QJsonValue()},
            {u"outcome"_s, response ? wireName(round.outcome) : QJsonValue()},
            {u"rebuttal"_s, orNull(round.rebuttal)},
            {u"amended"_s, response ? orNull(response->amended) : QJsonValue()},
            {u"responder"_s, response ? wireName(round.responder) : QJsonValue()},
            {u"model"_s, orNull(round.model)},
            {u"judge"_s, orNull(round.judge)},
            {u"acceptance"_s, orNull(round.acceptance)}};
}

QJsonObject amendmentJson(const Amendment &amendment)
{
    return {{u"text"_s, amendment.text},
            {u"responder"_s, wireName(amendment.responder)},
            {u"original_severity"_s, orNull(amendment.originalSeverity)},
            {u"original_evidence"_s, wireName(amendment.originalEvidence.state)}};
}

QJsonObject rowJson(const MatrixRow &row)
{
    const auto cellJson = [](const MatrixCell &cell) {
        return QJsonObject{{u"state"_s, wireName(cell.state)},
                           {u"findings"_s, arrayOf(cell.findings, &FindingId::hex)},
                           {u"clearances"_s, strings(cell.clearances)}};
    };
    return {{u"function"_s, orNull(row.function)},
            {u"status"_s, wireName(row.status)},
            {u"cells"_s, arrayOf(row.cells, cellJson)}};
}

} // namespace

QJsonObject toJson(const DelegationRequest &request)
{
    return {{u"reviewer"_s, request.reviewer},
            {u"finding"_s, request.findingLabel},
            {u"type"_s, wireName(request.type)},
            {u"question"_s, request.question},
            {u"evidence_required"_s, request.evidenceRequired},
            {u"round"_s, request.round},
            {u"challenge"_s, request.challenge.hex},
            {u"title"_s, orNull(request.findingTitle)}};
}

QJsonObject toJson(const Dispute &dispute)
{
    return {{u"finding"_s, orNull(dispute.finding.hex)},
            {u"label"_s, dispute.label},
            {u"severity"_s, wireName(dispute.severity)},
            {u"challenge"_s, dispute.challenge ? dispute.challenge->hex : QJsonValue()},
            {u"reviewer_position"_s, dispute.reviewerPosition},
            {u"opponent"_s, dispute.opponent.isEmpty() ? u"gatekeeper"_s : dispute.opponent},
            {u"opposing_position"_s, dispute.opposingPosition}};
}

QJsonObject toJson(const ChallengeState &state)
{
    const Challenge &challenge = state.challenge;
    return {{u"id"_s, challenge.id.hex},
            {u"finding"_s, orNull(challenge.finding.hex)},
            {u"type"_s, wireName(challenge.type)},
            {u"status"_s, wireName(state.status)},
            {u"rounds"_s, arrayOf(state.rounds, roundJson)},
            {u"label"_s, state.label},
            {u"reviewer"_s, state.reviewer},
            {u"ground"_s, wireName(challenge.ground)},
            {u"severity"_s, wireName(state.severity)},
            {u"position"_s, challenge.position},
            {u"model"_s, orNull(challenge.model)},
            {u"proposed_severity"_s, orNull(challenge.severity)},
            {u"opposing"_s, arrayOf(challenge.opposing, &FindingId::hex)},
            {u"title"_s, orNull(challenge.title)},
            {u"paths"_s, strings(challenge.paths)},
            {u"categories"_s, strings(challenge.categories)},
            {u"delegated"_s, state.delegated},
            {u"holds_up"_s, state.holdsUp},
            {u"waiver"_s, orNull(state.waiver)}};
}

QJsonObject commentJson(const Comment &comment)
{
    return {{u"finding"_s, orNull(comment.finding.hex)},
            {u"challenge"_s, orNull(comment.challenge.hex)},
            {u"text"_s, comment.text},
            {u"by"_s, comment.signature.writer},
            {u"at"_s, comment.signature.when.toString(Qt::ISODate)}};
}

QJsonObject inFullJson(const FindingState &state, const Review &review)
{
    const Finding &finding = state.finding;
    QList<Comment> comments = review.comments;
    comments.removeIf([&](const Comment &comment) { return comment.finding != finding.id; });
    QJsonObject object = toJson(state);
    object.insert(u"body", orNull(finding.claim.body));
    object.insert(u"code", orNull(finding.evidence.code));
    object.insert(u"amendment", state.amendment ? amendmentJson(*state.amendment) : QJsonValue());
    object.insert(u"challenges", arrayOf(review.challengesOf(finding.id),
                                         [](const ChallengeState *challenge) { return toJson(*challenge); }));
    object.insert(u"comments", arrayOf(comments, commentJson));
    return object;
}

QJsonObject matrixToJson(const Review &review)
{
    const auto fileJson = [](const MatrixFile &file) {
        QJsonObject object = rowJson(file.row);
        object.remove(u"function");
        object.insert(u"path", orNull(file.path));
        object.insert(u"explanation", orNull(file.explanation));
        object.insert(u"functions", arrayOf(file.functions, rowJson));
        return object;
    };
    return {{u"reviewers"_s,
             arrayOf(review.reviewers, [](const ReviewerState &reviewer) { return reviewer.report.reviewer; })},
            {u"coverage"_s, review.matrix.coveragePercent()},
            {u"files"_s, arrayOf(review.matrix.files, fileJson)}};
}

} // namespace gavel::cli
