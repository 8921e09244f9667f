// SPDX-License-Identifier: MIT
#include "console.h"
#include "model/labels.h"
#include "model/text.h"
#include "model/tr.h"
#include "paneltext.h"
#include "text.h"

#include <algorithm>

namespace gavel::cli {
namespace {

QStringList section(const QString &heading, const QString &text)
{
    return text.isEmpty() ? QStringList() : QStringList{QString(), u"  "_s + heading} + indented(text, 4);
}

QString numbered(const QString &code, int firstLine)
{
    QStringList lines = splitLines(code);
    for (QString &line : lines)
        line = u"%1 | %2"_s.arg(QString::number(firstLine++).rightJustified(4), line);
    return lines.join(u'\n');
}

QStringList evidenceText(const Finding &finding)
{
    const Evidence &evidence = finding.evidence;
    QStringList lines =
        section(Tr::tr("Evidence: %1").arg(label(evidence.state)), explainEvidence(finding.claim, evidence));
    QStringList unfound = evidence.misses;
    for (const Quote &quote : evidence.state == EvidenceState::Refuted ? finding.claim.quotes : QList<Quote>()) {
        if (quote.kind == QuoteKind::Block && !unfound.contains(quote.text))
            unfound.append(quote.text);
    }
    lines += section(Tr::tr("What it quoted"), unfound.join(u"\n\n"_s));
    if (evidence.state == EvidenceState::Outdated)
        return lines + section(Tr::tr("What was there"), evidence.code);
    if (const auto &place = evidence.place()) {
        const QString heading =
            place->side == Side::Old ? Tr::tr("What was in %1 before the change") : Tr::tr("What is in %1");
        lines += section(heading.arg(place->path), numbered(evidence.code, place->line));
    }
    return lines;
}

QStringList trailsText(const Claim &claim)
{
    QStringList lines;
    for (const Trail &trail : claim.trails) {
        QList<QStringList> rows;
        for (const TrailStep &step : trail.steps)
            rows.append({placeText(step.place.path, step.place.line), step.note});
        lines += section(trail.isFlow ? Tr::tr("Code flow") : Tr::tr("Related places"), table(rows, 0).join(u'\n'));
    }
    return lines;
}

QString speakerOf(const ChallengeRound &round, const QString &reviewer)
{
    switch (round.responder) {
    case Responder::Live: return Tr::tr("%1, by %2").arg(reviewer, round.model);
    case Responder::StandIn: return Tr::tr("A stand-in for %1, by %2").arg(reviewer, round.model);
    case Responder::Pasted: break;
    }
    return reviewer;
}

QStringList roundText(const ChallengeRound &round, int number, const QString &reviewer)
{
    QStringList lines{Tr::tr("Round %1. The gatekeeper asks:").arg(number)};
    lines += indented(round.question, 2);
    if (const auto &response = round.response) {
        lines << Tr::tr("%1: %2").arg(speakerOf(round, reviewer), label(response->resolution))
              << indented(response->evidence, 2);
        if (!response->amended.isEmpty())
            lines << Tr::tr("Amended to:") << indented(response->amended, 2);
    }
    if (!round.acceptance.isEmpty())
        lines << Tr::tr("%1 finds that it holds:").arg(round.judge) << indented(round.acceptance, 2);
    if (!round.rebuttal.isEmpty())
        lines << (round.judge.isEmpty() ? Tr::tr("That did not hold:") : Tr::tr("%1 rebuts that:").arg(round.judge))
              << indented(round.rebuttal, 2);
    return lines;
}

QStringList challengeText(const ChallengeState &state)
{
    const Challenge &challenge = state.challenge;
    QStringList exchange;
    int number = 0;
    for (const ChallengeRound &round : state.rounds)
        exchange += roundText(round, ++number, state.reviewer);
    if (!state.waiver.isEmpty())
        exchange << Tr::tr("Waived: %1").arg(state.waiver);
    return section(Tr::tr("Challenge %1 to %2 (%3, raised by %4): %5")
                       .arg(challenge.id.brief(), state.reviewer, label(challenge.type),
                            challenge.model.isEmpty() ? Tr::tr("code") : challenge.model, label(state.status)),
                   exchange.join(u'\n'));
}

QStringList positionText(const Dispute &dispute)
{
    return section(dispute.opponent.isEmpty() ? Tr::tr("The gatekeeper's position")
                                              : Tr::tr("The position of %1").arg(dispute.opponent),
                   dispute.opposingPosition);
}

QStringList amendmentText(const FindingState &state)
{
    if (!state.amendment)
        return {};
    const Amendment &amendment = *state.amendment;
    const Place cited = state.finding.claim.places.value(0);
    QStringList original{amendment.originalSeverity ? label(*amendment.originalSeverity) : Tr::tr("Unrated"),
                         placeText(cited.path, cited.line),
                         Tr::tr("Evidence: %1").arg(label(amendment.originalEvidence.state))};
    original.removeAll(QString());
    return section(amendment.responder == Responder::StandIn ? Tr::tr("As a stand-in amended it")
                                                             : Tr::tr("As the reviewer amended it"),
                   amendment.text)
           + section(Tr::tr("As it was first reported"), original.join(u" · "_s));
}

QStringList rereadingText(const FindingState &state)
{
    const auto &rereading = state.rereading;
    if (!rereading)
        return {};
    return section(Tr::tr("Read again by %1: %2").arg(rereading->model, label(rereading->sighting)),
                   QString(rereading->reasoning + u'\n' + rereading->quote).trimmed());
}

QStringList commentsText(const Review &review, const FindingId &finding, const ChallengeId &challenge)
{
    QStringList lines;
    for (const Comment &comment : review.comments) {
        if (finding.isNull() ? comment.challenge == challenge : comment.finding == finding)
            lines << Tr::tr("%1, %2:").arg(comment.signature.writer, timeText(comment.signature.when))
                  << indented(comment.text, 2);
    }
    return section(Tr::tr("Comments"), lines.join(u'\n'));
}

QString rulingsText(const QList<Ruling> &rulings)
{
    QList<QStringList> rows;
    for (const Ruling &ruling : rulings) {
        const QString kind = ruling.holds ? label(ruling.decision.kind)
                                          : Tr::tr("%1 (no longer holds)").arg(label(ruling.decision.kind));
        rows.append({ruling.signature.when.toLocalTime().date().toString(Qt::ISODate), ruling.signature.writer, kind,
                     ruling.decision.reason});
    }
    return table(rows, 0).join(u'\n');
}

/// The finest row of the matrix that has the finding.
const MatrixRow *rowOf(const FindingId &id, const Matrix &matrix)
{
    const auto holdsIt = [&](const MatrixRow &row) {
        return std::ranges::any_of(row.cells, [&](const MatrixCell &cell) { return cell.findings.contains(id); });
    };
    for (const MatrixFile &file : matrix.files) {
        if (file.path.isEmpty() || !holdsIt(file.row))
            continue;
        const auto function = std::ranges::find_if(file.functions, holdsIt);
        return function == file.functions.end() ? &file.row : &*function;
    }
    return nullptr;
}

QStringList namedFindingRow(const FindingState &state)
{
    return {state.finding.reviewer, state.label, severityText(state), label(state.status), state.finding.claim.title};
}

QString clusterText(const FindingState &state, const Review &review)
{
    QList<QStringList> rows;
    for (const FindingId &id : review.cluster(state.cluster)->findings) {
        if (id != state.finding.id)
            rows.append(namedFindingRow(*review.finding(id)));
    }
    return table(rows, 0).join(u'\n');
}

/// What the other reviewers made of the same function or file, beyond the finding's cluster.
QString viewsText(const FindingState &state, const Review &review)
{
    constexpr qsizetype mostEach = 3;
    const MatrixRow *row = rowOf(state.finding.id, review.matrix);
    QList<QStringList> rows;
    for (qsizetype column = 0; row && column < row->cells.size(); ++column) {
        const QString &name = review.reviewers[column].report.reviewer;
        const MatrixCell &cell = row->cells[column];
        if (name == state.finding.reviewer)
            continue;
        QList<FindingId> others = cell.findings;
        others.removeIf([&](const FindingId &id) { return review.finding(id)->cluster == state.cluster; });
        for (const FindingId &id : others.mid(0, mostEach)) {
            const FindingState &other = *review.finding(id);
            rows.append({name, u"%1 (%2): %3"_s.arg(other.label, severityText(other), other.finding.claim.title)});
        }
        if (others.size() > mostEach)
            rows.append({name, Tr::tr("and %n more", nullptr, others.size() - mostEach)});
        for (const QString &statement : cell.clearances)
            rows.append({name, Tr::tr("Cleared: %1").arg(statement.simplified())});
        if (cell.findings.isEmpty() && cell.clearances.isEmpty())
            rows.append({name, label(cell.state)});
    }
    return table(rows, 0).join(u'\n');
}

} // namespace

QString severityText(const FindingState &state)
{
    return state.rated ? label(state.severity) : Tr::tr("Unrated");
}

QStringList findingText(const FindingState &state, const Review &review)
{
    const Finding &finding = state.finding;
    QStringList facts{finding.reviewer,
                      finding.claim.ruleId,
                      severityText(state),
                      remarksText(finding.claim),
                      label(state.status),
                      placeText(finding),
                      Tr::tr("id %1").arg(finding.id.hex)};
    facts.removeAll(QString());
    QStringList lines{u"%1: %2"_s.arg(state.label, finding.claim.title), u"  "_s + facts.join(u" · "_s)};
    lines += indented(state.statusNote, 2);
    lines += section(Tr::tr("The reviewer's position"), finding.claim.body);

    lines += amendmentText(state);
    for (const Dispute &dispute : review.disputes) {
        if (dispute.finding == finding.id)
            lines += positionText(dispute);
    }
    lines += evidenceText(finding) + trailsText(finding.claim);
    for (const Reply &reply : finding.claim.replies)
        lines += section(Tr::tr("Reply from %1").arg(reply.author), reply.text);
    for (const ChallengeState *challenge : review.challengesOf(finding.id))
        lines += challengeText(*challenge);
    lines += rereadingText(state);
    lines += section(Tr::tr("Also in cluster %1").arg(state.cluster.brief()), clusterText(state, review));
    lines += section(Tr::tr("The other reviewers on this code"), viewsText(state, review));
    return lines + section(Tr::tr("Rulings"), rulingsText(state.rulings)) + commentsText(review, finding.id, {});
}

QStringList omissionText(const ChallengeState &state, const Review &review)
{
    const Challenge &challenge = state.challenge;
    QStringList lines{u"%1: %2"_s.arg(state.label, challenge.title),
                      u"  "_s + QStringList{state.reviewer, label(challenge.type), label(state.status)}.join(u" · "_s)};
    lines += section(Tr::tr("Files"), challenge.paths.join(u'\n'));
    for (const Dispute &dispute : review.disputes) {
        if (dispute.challenge == challenge.id)
            lines += section(Tr::tr("The reviewer's position"), dispute.reviewerPosition) + positionText(dispute);
    }
    return lines + challengeText(state) + commentsText(review, {}, challenge.id);
}

QStringList findingsText(const QList<FindingId> &findings, const Review &review)
{
    QStringList lines;
    for (const FindingId &id : findings)
        lines << findingText(*review.finding(id), review) << QString();
    return lines;
}

} // namespace gavel::cli
