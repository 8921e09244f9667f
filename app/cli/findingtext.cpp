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

QStringList challengeText(const ChallengeState &state, const QString &reviewer)
{
    QStringList exchange;
    int number = 0;
    for (const ChallengeRound &round : state.rounds) {
        exchange << Tr::tr("Round %1, gatekeeper: %2").arg(QString::number(++number), round.question);
        if (const auto &response = round.response)
            exchange << Tr::tr("  %1 (%2): %3").arg(reviewer, label(response->resolution), response->evidence)
                     << indented(response->amended, 4);
    }
    if (const QString &rebuttal = state.rounds.last().rebuttal; !rebuttal.isEmpty())
        exchange << Tr::tr("That did not hold. %1").arg(rebuttal);
    if (!state.waiver.isEmpty())
        exchange << Tr::tr("Waived: %1").arg(state.waiver);
    return section(Tr::tr("Challenge %1 (%2): %3")
                       .arg(state.challenge.id.brief(), label(state.challenge.type), label(state.status)),
                   exchange.join(u'\n'));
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

QString othersText(const FindingState &state, const Review &review)
{
    QList<QStringList> rows;
    for (const FindingId &id : review.cluster(state.cluster)->findings) {
        if (const FindingState &other = *review.finding(id); &other != &state)
            rows.append({other.label, other.finding.reviewer, severityText(other), other.finding.claim.title});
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

    const auto dispute = std::ranges::find(review.disputes, finding.id, &Dispute::finding);
    if (dispute != review.disputes.end())
        lines += section(dispute->opponent.isEmpty() ? Tr::tr("The gatekeeper's position")
                                                     : Tr::tr("The position of %1").arg(dispute->opponent),
                         dispute->opposingPosition);
    lines += evidenceText(finding) + trailsText(finding.claim);
    for (const Reply &reply : finding.claim.replies)
        lines += section(Tr::tr("Reply from %1").arg(reply.author), reply.text);
    if (const ChallengeState *challenge = review.challengeOf(finding.id))
        lines += challengeText(*challenge, finding.reviewer);
    lines += section(Tr::tr("Also in cluster %1").arg(state.cluster.brief()), othersText(state, review));
    return lines + section(Tr::tr("Rulings"), rulingsText(state.rulings));
}

QStringList findingsText(const QList<FindingId> &findings, const Review &review)
{
    QStringList lines;
    for (const FindingId &id : findings)
        lines << findingText(*review.finding(id), review) << QString();
    return lines;
}

} // namespace gavel::cli
