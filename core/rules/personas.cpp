// SPDX-License-Identifier: MIT
#include "rules/personas.h"

#include "model/tr.h"
#include "rules/lensvocabulary.h"
#include "rules/panels.h"
#include "rules/wording.h"

#include <QRegularExpression>

#include <algorithm>

namespace gavel {
namespace {

/// A complete report, with the run that asked for it.
struct Critique {
    Recorded<act::PanelConvened> convened;
    Recorded<act::ReportTaken> taken;
};

QList<Critique> critiquesOf(const Record &record)
{
    QHash<ContentHash, Recorded<act::PanelConvened>> byBrief;
    QList<Critique> critiques;
    for (const auto &convened : record.all<act::PanelConvened>()) {
        if (convened->options.kind == PanelKind::Persona && !convened->seats.isEmpty())
            byBrief.insert(convened->seats.first().brief, convened);
    }
    for (const auto &taken : record.all<act::ReportTaken>()) {
        const Report &report = taken->report;
        if (report.state == ReportState::Complete && report.voice && byBrief.contains(report.voice->brief))
            critiques.append({byBrief.value(report.voice->brief), taken});
    }
    return critiques;
}

/// The words of a heading or of a reference to one, without marks.
QString headingKey(const QString &text)
{
    static const QRegularExpression marks(uR"(^[\s#§"'“]*(?:section\b)?|[*_`"'“”#:]|\.(?=\s|$))"_s,
                                          QRegularExpression::CaseInsensitiveOption);
    return QString(text).remove(marks).simplified().toLower();
}

/// 0 if the document has no such section.
int lineOfSection(const QString &reference, const QStringList &lines)
{
    static const QRegularExpression marked(uR"(^\s{0,3}(?:#+\s|=+\s|\d+(?:\.\d+)+\.?\s))"_s);
    static const QRegularExpression underline(uR"(^([=~^-])\1{2,}\s*$)"_s);
    static const QRegularExpression number(uR"(^\d+(?:\.\d+)* )"_s);
    const QString wanted = headingKey(reference);
    for (qsizetype index = 0; !wanted.isEmpty() && index < lines.size(); ++index) {
        if (!lines[index].contains(marked) && !lines.value(index + 1).contains(underline))
            continue;
        const QString heading = headingKey(lines[index]);
        const qsizetype digits = number.match(heading).capturedLength();
        if (wanted == heading || wanted == heading.mid(digits) || wanted == heading.left(digits).trimmed())
            return static_cast<int>(index) + 1;
    }
    return 0;
}

/// A reference may go on after the section's number, with a shortened title or a remark.
int lineOfReference(const QString &reference, const QStringList &lines)
{
    static const QRegularExpression numbered(uR"(^(?:§|[Ss]ection) ?\d+(?:\.\d+)*)"_s);
    const int line = lineOfSection(reference, lines);
    return line > 0 ? line : lineOfSection(numbered.match(reference).captured(), lines);
}

QString withoutMarkup(QString text)
{
    static const QRegularExpression markup(uR"(\]\([^()\s]*\)|[*_`~\[\]>|\\"'“”‘’]|\.\s*$)"_s);
    return text.remove(markup).simplified().toCaseFolded();
}

std::pair<PersonaOutcome, QString> outcomeOf(const Critique &critique, const QList<const FindingState *> &highs)
{
    if (highs.isEmpty())
        return {PersonaOutcome::Pass, Tr::tr("No high finding stands.")};
    if (critique.taken->report.voice->handedPaths.isEmpty())
        return {PersonaOutcome::Blocked, Tr::tr("The document was empty when it was read.")};
    const QString standing = Tr::tr("%n high finding(s) standing: %1.", nullptr, highs.size()).arg(someOf(highs));
    if (critique.convened->iteration >= maxPersonaIterations)
        return {PersonaOutcome::Blocked, Tr::tr("The last iteration is used. %1").arg(standing)};
    return {PersonaOutcome::NeedsRevision, standing};
}

} // namespace

void judgePersona(PanelState &panel, const Record &record, const Review &review)
{
    const SeatState seat = panel.seats.value(0);
    const QList<Critique> critiques = critiquesOf(record);
    const auto critique = std::find_if(critiques.crbegin(), critiques.crend(), [&](const Critique &other) {
        return other.taken->report.voice->brief == seat.seat.brief;
    });
    if (critique == critiques.crend() || seat.result == SeatResult::Excluded) {
        panel.reason = seat.result == SeatResult::Excluded ? Tr::tr("The critique is excluded.")
                                                           : Tr::tr("There is no outcome until the critique is in.");
        return;
    }
    auto [outcome, reason] = outcomeOf(*critique, standingFindingsOf(review, seat.seat.name, Severity::Major));
    const bool couldBlock =
        critique->convened->iteration >= maxPersonaIterations || critique->taken->report.voice->handedPaths.isEmpty();
    if (const auto decided = record.latest<act::PersonaDecided>(); couldBlock && decided.isAfter(critique->taken)) {
        outcome = decided->passed ? PersonaOutcome::ForcePassed : PersonaOutcome::Aborted;
        reason = decided->reason.isEmpty() ? Tr::tr("%1 decided so.").arg(decided.entry->signature.writer)
                                           : Tr::tr("%1: %2").arg(decided.entry->signature.writer, decided->reason);
    }
    if (!panel.current && (outcome == PersonaOutcome::Pass || outcome == PersonaOutcome::ForcePassed))
        return;
    panel.outcome = outcome;
    panel.reason = reason;
    panel.due = panel.due && outcome != PersonaOutcome::Blocked;
}

int iterationFor(const Seat &seat, const QString &phase, const Record &record, const Review &review)
{
    for (const auto &convened : record.all<act::PanelConvened>()) {
        if (convened->seats.value(0).brief == seat.brief)
            return convened->iteration;
    }
    QList<Critique> counted = critiquesOf(record);
    counted.removeIf([&, decided = record.latest<act::PersonaDecided>()](const Critique &critique) {
        return critique.convened->options.phase != phase || !critique.taken.isAfter(decided);
    });
    if (counted.isEmpty())
        return 1;
    const auto &last = counted.last().convened;
    const bool asksAgain = std::ranges::any_of(counted, [&](const Critique &critique) {
        return critique.taken->snapshot == review.snapshot.id && critique.taken->report.reviewer == seat.name;
    });
    if (last->snapshot == review.snapshot.id && !asksAgain)
        return last->iteration;
    const bool objects = std::ranges::any_of(counted, [&](const Critique &critique) {
        return !standingFindingsOf(review, critique.taken->report.reviewer, Severity::Major).isEmpty();
    });
    return objects ? std::min(last->iteration + 1, maxPersonaIterations) : 1;
}

QList<const PanelState *> blockedPanels(const Review &review)
{
    QList<const PanelState *> blocked;
    for (const PanelState &panel : review.panels) {
        if (panel.outcome == PersonaOutcome::Blocked)
            blocked.append(&panel);
    }
    return blocked;
}

void groundInDocument(Claim &claim, const Persona &persona, const QString &path, const QStringList &lines)
{
    const QString quote = claim.quotes.value(0).text;
    const int section = lineOfSection(quote, lines);
    claim.places = {{path, section > 0 ? section : claim.places.value(0).line}};
    if (section > 0)
        claim.quotes.clear();
    if (section == 0 && quote.isEmpty())
        claim.seat->doubt = Tr::tr("It quotes nothing from the document, and names none of its sections.");
    else if (!usesVocabulary(claim.body.section(u'\n', 0, 0), persona))
        claim.seat->doubt = Tr::tr("The objection uses none of the persona's words, so it may rest on other rules.");
}

void placeInDocument(QList<Claim> &claims, const QString &path, const QStringList &lines)
{
    static const QRegularExpression reference(uR"(^(?:§|[Ss]ection\b))"_s);
    const QString exact = lines.join(u' ').simplified();
    const QString bare = withoutMarkup(exact);
    for (Claim &claim : claims) {
        if (claim.quotes.isEmpty() || !claim.places.value(0).path.isEmpty())
            continue;
        Quote &quote = claim.quotes.first();
        const QString text = quote.text.simplified();
        const int section = lineOfReference(text, lines);
        claim.places = {{path, section > 0 ? section : claim.places.value(0).line}};
        if (section > 0 || text == emptyArtifactClaim)
            claim.quotes.removeFirst();
        else if (!exact.contains(text) && (text.contains(reference) || bare.contains(withoutMarkup(text))))
            quote.kind = QuoteKind::Inline;
    }
}

Claim emptyDocumentClaim(const QString &path)
{
    return {.title = Tr::tr("The document is empty"),
            .body = Tr::tr("There is nothing for a persona to read."),
            .sourceSeverity = u"high"_s,
            .severity = Severity::Major,
            .places = {{path}},
            .seat = SeatRemarks()};
}

QStringList notesInForce(const QList<Entry> &entries, const QString &persona)
{
    QStringList notes;
    for (const auto &noted : Record(entries).all<act::PersonaNoted>()) {
        if (noted->persona == persona)
            notes = noted->notes.isEmpty() ? QStringList() : notes + noted->notes;
    }
    notes.removeDuplicates();
    return notes;
}

} // namespace gavel
