// SPDX-License-Identifier: MIT
#include "workflow/gatekeeper/dossier.h"

#include "model/labels.h"
#include "model/tr.h"

namespace gavel {
namespace {

QString passage(const QString &caption, const QString &untrusted)
{
    return untrusted.trimmed().isEmpty() ? QString() : caption + u":\n"_s + behindGutter(untrusted.trimmed());
}

QString lookupOf(const Evidence &evidence)
{
    switch (evidence.state) {
    case EvidenceState::Verified: return u"the quoted code is at the cited place"_s;
    case EvidenceState::Moved: return u"the quoted code exists, at another place"_s;
    case EvidenceState::Located: return u"the place exists; no quote was confirmed in full"_s;
    case EvidenceState::Refuted: return u"the cited place or the quoted code does not exist"_s;
    case EvidenceState::Outdated: return u"the code has changed since"_s;
    case EvidenceState::Ambiguous: return u"the path fits several files"_s;
    case EvidenceState::Unlocated: break;
    }
    return u"it names no place in the repository"_s;
}

QString classOf(const Claim &claim)
{
    QStringList parts{claim.sourceSeverity, claim.category, claim.ruleId};
    for (const int cwe : claim.cwes)
        parts.append(u"CWE-%1"_s.arg(cwe));
    if (claim.cvss && claim.cvss->tenths)
        parts.append(u"CVSS "_s + QString::number(*claim.cvss->tenths / 10.0, 'f', 1));
    if (claim.cvss)
        parts.append(claim.cvss->vector);
    parts.removeAll(QString());
    return parts.join(u", "_s);
}

qint64 tokensOf(const QStringList &texts)
{
    qint64 tokens = 0;
    for (const QString &text : texts)
        tokens += estimateTokens(text);
    return tokens;
}

} // namespace

QList<Portion> Dossier::parts(const QStringList &paths, qint64 room)
{
    const std::pair key(room, paths);
    if (!m_parts.contains(key))
        m_parts.insert(key, partsOf(m_subject, paths, room));
    return m_parts.value(key);
}

QStringList Dossier::codeFor(const Exhibit &exhibit, const QStringList &shown, qint64 room)
{
    QStringList code;
    QStringList paths = exhibit.paths;
    paths.removeIf([&](const QString &path) { return shown.contains(path) || !m_subject.review().change.find(path); });
    if (const QList<Portion> all = paths.isEmpty() ? QList<Portion>() : parts(paths, room); !all.isEmpty())
        code.append(u'\n' + all.first().text + (all.size() > 1 ? u" The other parts are not shown.\n"_s : u"\n"_s));
    for (const Anchor &place : exhibit.places) {
        if (!shown.contains(place.path) || !isShownWhole(m_subject, place.path))
            code.append(codeAround(m_subject, place, room / exhibit.places.size()));
    }
    return code;
}

QList<Batch> Dossier::batchesOf(const QList<Exhibit> &exhibits, const Shape &shape)
{
    const QList<Portion> context = exhibits.isEmpty() ? QList<Portion>() : parts(shape.context, shape.room / 2);
    const bool fits = context.size() == 1;
    const QString material = fits ? context.first().text : QString();
    const qint64 room = shape.room - estimateTokens(material);

    QList<QStringList> pieces; // of each exhibit: its text, and then its code
    QHash<QString, qint64> groupTokens;
    for (const Exhibit &exhibit : exhibits) {
        // In two sizes only, so that exhibits about the same code share it.
        const qint64 forText = estimateTokens(exhibit.text) <= room / 3 ? room / 3 : room * 2 / 3;
        pieces.append(QStringList{clipped(exhibit.text, forText)}
                      + codeFor(exhibit, fits ? shape.context : QStringList(), room - forText));
        groupTokens[exhibit.group] += tokensOf(pieces.last());
    }

    QList<Batch> batches;
    QSet<QString> shown;
    qint64 left = 0;
    for (qsizetype index = 0; index < exhibits.size(); ++index) {
        const QString &group = exhibits[index].group;
        const bool opensGroup = !group.isEmpty() && index > 0 && exhibits[index - 1].group != group;
        if (batches.isEmpty() || batches.last().count == shape.most
            || (opensGroup ? groupTokens.value(group) : tokensOf(pieces[index])) > left) {
            batches.append({.first = index, .material = material});
            shown.clear();
            left = room;
        }
        Batch &batch = batches.last();
        QString text = u"\n\n# %1 %2\n\n%3"_s.arg(shape.noun, QString::number(++batch.count), pieces[index].first());
        for (const QString &code : pieces[index].mid(1)) {
            text += shown.contains(code) ? QString() : code;
            shown.insert(code);
        }
        left -= estimateTokens(text);
        batch.list += u"\n\n"_s + text.trimmed();
    }
    return batches;
}

Exhibit exhibitOf(const FindingState &state)
{
    const Finding &finding = state.finding;
    const Claim &claim = finding.claim;
    QStringList quotes;
    for (const Quote &quote : claim.quotes) {
        if (quote.kind == QuoteKind::Block)
            quotes.append(quote.text);
    }
    Exhibit exhibit{.text = u"It counts as %1. The program that looked it up found that %2.\n"_s.arg(
                                wireName(state.severity), lookupOf(finding.evidence))
                            + passage(u"Title"_s, claim.title) + passage(u"Place"_s, placeText(finding))
                            + passage(u"Classed as"_s, classOf(claim))
                            + passage(u"Quoted as the code at fault"_s, quotes.join(u"\n...\n"_s))
                            + passage(u"Claim"_s, claim.body)
                            + passage(u"Amended since, which overrides the above where they differ"_s,
                                      state.amendment ? state.amendment->text : QString())};
    if (const auto &place = finding.evidence.place())
        exhibit.places.append(*place);
    return exhibit;
}

Exhibit exhibitOf(const ChallengeState &state, const Review &review)
{
    const Challenge &challenge = state.challenge;
    if (challenge.isOnOwnFinding())
        return exhibitOf(*review.finding(challenge.finding));
    if (challenge.clearance) {
        const Anchor &place = challenge.clearance->anchor;
        return {.text = u"This is about code that the report cleared, and that another reviewer faults. `defended` "
                        "stands by the clearance, and `withdrawn` gives it up.\n"_s
                        + passage(u"Place"_s, placeText(place.path, place.line))
                        + passage(u"The report said"_s, challenge.clearance->statement),
                .places = {place}};
    }
    const ReviewerState *reviewer = review.reviewer(state.reviewer);
    QStringList paths = challenge.paths;
    if (paths.isEmpty() && reviewer)
        paths = reviewer->report.voice ? reviewer->report.voice->handedPaths : reviewer->report.examinedPaths;
    return {.text = u"This is about something that the report left out.\n"_s + passage(u"What"_s, challenge.title)
                    + passage(u"Files"_s, challenge.paths.join(u'\n'))
                    + passage(u"Categories"_s, challenge.categories.join(u'\n')),
            .paths = paths};
}

QString exchangeOf(const ChallengeState &state)
{
    QString text = u"\n## Challenge: %1, round %2 of %3\n\n"_s.arg(wireName(state.challenge.type))
                       .arg(state.rounds.size())
                       .arg(maxChallengeRounds)
                   + passage(u"The gatekeeper asks"_s, state.challenge.question)
                   + passage(u"Evidence required"_s, state.challenge.evidenceRequired);
    int number = 0;
    for (const ChallengeRound &round : state.rounds) {
        ++number;
        if (const auto &response = round.response)
            text += passage(u"The answer in round %1 (%2)"_s.arg(number).arg(wireName(response->resolution)),
                            response->evidence + u"\n\n"_s + response->amended)
                    + passage(u"Why that did not hold"_s, round.rebuttal);
    }
    return text;
}

QString outlineOf(const ReviewerState &reviewer, const Review &review)
{
    const Report &report = reviewer.report;
    QStringList findings;
    for (const FindingState &state : review.findings) {
        if (state.finding.reviewer == report.reviewer && !state.finding.gone)
            findings.append(u"%1: %2"_s.arg(placeText(state.finding), state.finding.claim.title));
    }
    QStringList cleared;
    for (const AnchoredClearance &clearance : report.clearances)
        cleared.append(u"%1: %2"_s.arg(placeText(clearance.anchor.path, clearance.anchor.line), clearance.statement));
    QStringList checklist;
    for (const ChecklistItem &item : report.checklist)
        checklist.append(u"%1%2: %3"_s.arg(item.category, item.applied ? QString() : u" (skipped)"_s, item.note));
    return passage(u"Its summary"_s, report.voice ? report.voice->summary : QString())
           + passage(u"Its checklist"_s, checklist.join(u'\n')) + passage(u"What it cleared"_s, cleared.join(u'\n'))
           + passage(u"Its headings"_s, report.sections.value_or(QStringList()).join(u'\n'))
           + (findings.isEmpty() ? u"It has no findings.\n"_s : passage(u"Its findings"_s, findings.join(u'\n')));
}

QString clipped(const QString &text, qint64 tokens)
{
    const qint64 all = estimateTokens(text);
    if (all <= tokens)
        return text;
    const qsizetype end = text.size() * tokens / all;
    return text.first(end - (end > 0 && text[end - 1].isHighSurrogate() ? 1 : 0))
           + u"\n(the rest is too long to show)\n"_s;
}

} // namespace gavel
