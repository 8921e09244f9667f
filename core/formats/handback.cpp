// SPDX-License-Identifier: MIT
#include "formats/handback.h"

#include "formats/markdown/fences.h"
#include "model/cyclereport.h"
#include "model/labels.h"
#include "model/midsentence.h"
#include "model/tr.h"

namespace gavel {
namespace {

/// In a fence that nothing in the text can close.
QString fenced(const QString &text)
{
    const QString fence = formats::fenceFor(text);
    return fence + u'\n' + text + (text.endsWith(u'\n') ? QString() : u"\n"_s) + fence;
}

QStringList factsOf(const FindingState &state, const Review &review)
{
    const Finding &finding = state.finding;
    QStringList facts{Tr::tr("Severity: %1").arg(midSentence(state.severity)),
                      Tr::tr("Reviewer: %1").arg((finding.reviewer + u' ' + finding.claim.ruleId).simplified())};
    if (const QString place = placeText(finding); !place.isEmpty())
        facts.append(Tr::tr("Place: %1").arg(place));
    if (finding.firstCycle < review.cycle)
        facts.append(Tr::tr("First raised in cycle %1").arg(finding.firstCycle));
    if (const Cluster *cluster = review.cluster(state.cluster); cluster && cluster->findings.first() != finding.id)
        facts.append(Tr::tr("The same problem as %1").arg(review.finding(cluster->findings.first())->label));
    for (const Ruling &ruling : state.rulings) {
        if (ruling.holds && !ruling.decision.reason.isEmpty())
            facts.append(
                Tr::tr("%1 ruled on it: %2").arg(ruling.signature.writer, ruling.decision.reason.simplified()));
    }
    if (state.rereading)
        facts.append(
            Tr::tr("The verifier (%1): %2").arg(midSentence(state.rereading->sighting), state.rereading->reasoning));
    return facts;
}

bool isShownIn(const QString &body, const Fix &fix)
{
    const QString text = body.simplified();
    return fix.description.isEmpty() && std::ranges::all_of(fix.edits, [&](const TextEdit &edit) {
               return !edit.text.trimmed().isEmpty() && text.contains(edit.text.simplified());
           });
}

QStringList paragraphsOf(const FindingState &state, const Review &review)
{
    const Claim &claim = state.finding.claim;
    QStringList paragraphs{u"## [%1] %2"_s.arg(state.label, claim.title),
                           u"- "_s + factsOf(state, review).join(u"\n- "_s)};
    const qsizetype bare = paragraphs.size();
    for (const Quote &quote : claim.quotes) {
        if (quote.kind == QuoteKind::Block)
            paragraphs.append(fenced(quote.text));
    }
    if (paragraphs.size() == bare && !state.finding.evidence.code.isEmpty())
        paragraphs.append(fenced(state.finding.evidence.code));
    paragraphs.append(claim.body);
    for (const Trail &trail : claim.trails) {
        QStringList steps;
        for (const TrailStep &step : trail.steps)
            steps.append(u"- %1 %2"_s.arg(placeText(step.place.path, step.place.line), step.note).trimmed());
        paragraphs << (trail.isFlow ? Tr::tr("The flow:") : Tr::tr("Related places:")) << steps.join(u'\n');
    }
    if (claim.fix && !isShownIn(claim.body, *claim.fix)) {
        paragraphs.append(Tr::tr("Suggested fix: %1").arg(claim.fix->description).trimmed());
        for (const TextEdit &edit : claim.fix->edits) {
            const QString place = placeText(edit.path, edit.startLine);
            paragraphs.append(edit.text.isEmpty() ? Tr::tr("At %1, a deletion.").arg(place)
                                                  : Tr::tr("At %1:").arg(place) + u"\n\n"_s + fenced(edit.text));
        }
    }
    for (const Reply &reply : claim.replies)
        paragraphs.append(Tr::tr("%1 replied: %2").arg(reply.author, reply.text));
    if (state.amendment)
        paragraphs << Tr::tr("Its reviewer has since corrected it:") << state.amendment->text;
    return paragraphs;
}

/// Why the gate, or the lead who answered it, sent the work back.
QStringList paragraphsOfGate(const Review &review)
{
    if (review.gate.current != GateDecision::Revise)
        return {};
    const GateVerdict &verdict = review.gate.verdicts.last();
    if (verdict.answer)
        return {u"## "_s + Tr::tr("%1 sent it back at the gate").arg(verdict.answer->signature.writer),
                verdict.answer->reason, verdict.record.escalation};
    QStringList changes;
    for (const RequiredChange &change : verdict.record.changes)
        changes.append(u"- "_s + change.text);
    return {u"## "_s + Tr::tr("The gate requires changes"), changes.join(u'\n')};
}

QString instructionToAuthor()
{
    return Tr::tr("Fix what follows, and leave the rest of the change as it is. The findings are in "
                  "their reviewers' own words: check each against the code, and if one is wrong, say "
                  "why. Only a person suppresses or dismisses a finding.");
}

} // namespace

QString writeHandBack(const Review &review, const QList<FindingId> &findings)
{
    QStringList paragraphs{u"# "_s + Tr::tr("Review of %1 at %2").arg(review.name, review.snapshot.brief()),
                           fenced(cycleReport(review).join(u'\n')), instructionToAuthor()};
    paragraphs += paragraphsOfGate(review);
    for (const CheckResult &check : review.checks) {
        if (check.outcome == CheckOutcome::Fail)
            paragraphs << u"## "_s + Tr::tr("The check %1 failed").arg(check.id) << check.note
                       << fenced(u"$ %1\n%2"_s.arg(commandText(check.argv), check.output));
    }
    for (const FindingId &id : findings)
        paragraphs += paragraphsOf(*review.finding(id), review);
    paragraphs.removeAll(QString());
    return paragraphs.join(u"\n\n"_s) + u'\n';
}

bool isHandBack(const QString &text)
{
    return text.contains(instructionToAuthor());
}

} // namespace gavel
