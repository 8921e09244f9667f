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
            {u"rebuttal"_s, cli::orNull(round.rebuttal)}};
}

QJsonObject rowJson(const MatrixRow &row)
{
    const auto cellJson = [](const MatrixCell &cell) {
        return QJsonObject{{u"state"_s, wireName(cell.state)},
                           {u"findings"_s, arrayOf(cell.findings, &FindingId::hex)},
                           {u"clearances"_s, strings(cell.clearances)}};
    };
    return {{u"function"_s, cli::orNull(row.function)},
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
            {u"round"_s, request.round}};
}

QJsonObject toJson(const Dispute &dispute)
{
    return {{u"finding"_s, dispute.finding.hex},
            {u"challenge"_s, dispute.challenge ? dispute.challenge->hex : QJsonValue()},
            {u"reviewer_position"_s, dispute.reviewerPosition},
            {u"opponent"_s, dispute.opponent.isEmpty() ? u"gatekeeper"_s : dispute.opponent},
            {u"opposing_position"_s, dispute.opposingPosition}};
}

QJsonObject toJson(const ChallengeState &state)
{
    return {{u"id"_s, state.challenge.id.hex},
            {u"finding"_s, state.challenge.finding.hex},
            {u"type"_s, wireName(state.challenge.type)},
            {u"status"_s, wireName(state.status)},
            {u"rounds"_s, arrayOf(state.rounds, roundJson)}};
}

QJsonObject matrixToJson(const Review &review)
{
    const auto fileJson = [](const MatrixFile &file) {
        QJsonObject object = rowJson(file.row);
        object.remove(u"function");
        object.insert(u"path", cli::orNull(file.path));
        object.insert(u"explanation", cli::orNull(file.explanation));
        object.insert(u"functions", arrayOf(file.functions, rowJson));
        return object;
    };
    return {{u"reviewers"_s,
             arrayOf(review.reviewers, [](const ReviewerState &reviewer) { return reviewer.report.reviewer; })},
            {u"coverage"_s, review.matrix.coveragePercent()},
            {u"files"_s, arrayOf(review.matrix.files, fileJson)}};
}

} // namespace gavel::cli
