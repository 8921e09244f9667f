// SPDX-License-Identifier: MIT
#include "workflow/panels/briefing.h"

#include "formats/seatreplies.h"
#include "model/labels.h"
#include "model/tr.h"
#include "rules/council.h"

#include "workflow/panels/material.h"
#include "workflow/panels/promptparts.h"

#include <algorithm>

namespace gavel {
namespace {

constexpr qsizetype mostAnalyserFindings = 100;

/// The name of the prompt, and of the schema that goes with it.
QString promptOf(PanelKind kind, const Seat &seat)
{
    switch (kind) {
    case PanelKind::Specialists: return u"specialist"_s;
    case PanelKind::Committee: return seat.isGuard ? u"guard"_s : u"member"_s;
    case PanelKind::Council: return u"council"_s;
    case PanelKind::Persona: break;
    }
    return u"persona"_s;
}

QString personaTask(const Persona &persona, const QString &phase)
{
    return (section(u"The persona"_s, persona.title + u"\n\n"_s + persona.text)
            + section(u"Its severity rules"_s, persona.severityRules)
            + section(u"Its demands"_s, bullets(persona.demands))
            + section(u"Its vocabulary"_s, bullets(persona.vocabulary))
            + section(u"Its stock objections"_s, bullets(persona.objections))
            + section(u"The phase that the document is in"_s, phase))
        .trimmed();
}

QString analyserFindings(const Review &review)
{
    QStringList lines;
    for (const Cluster &cluster : review.clusters) {
        for (const FindingId &id : cluster.findings) {
            if (const FindingState &state = *review.finding(id); state.stands && state.finding.fromAnalyser)
                lines.append(u"%1: %2 %3: %4"_s.arg(placeText(state.finding), state.finding.reviewer,
                                                    state.finding.claim.ruleId, state.finding.claim.title.left(200)));
        }
    }
    const qsizetype more = lines.size() - mostAnalyserFindings;
    return section(u"What the analysers reported"_s,
                   behindGutter(lines.mid(0, mostAnalyserFindings).join(u'\n'))
                       + (more > 0 ? u"(%1 lesser ones are not shown)"_s.arg(more) : QString()));
}

AnswerCheck checkFindings(bool needsConfidence)
{
    return [needsConfidence](const QByteArray &json) {
        QStringList faults;
        int number = 0;
        for (const Claim &claim : readSeatReply(json).claims) {
            ++number;
            if (claim.title.isEmpty())
                faults.append(u"Finding %1 has no title."_s.arg(number));
            if (needsConfidence && (claim.seat->confidence < 1 || claim.seat->confidence > highestConfidence))
                faults.append(u"The confidence of finding %1 is not from 1 to 10."_s.arg(number));
        }
        return faults;
    };
}

} // namespace

QString standpointOf(const Appointment &appointment, const PanelOptions &options)
{
    if (appointment.persona)
        return u"\n\n"_s + personaTask(*appointment.persona, options.phase);
    const Lens &lens = appointment.lens;
    return (appointment.seat.isGuard ? section(u"Your domain"_s, options.domain)
                                     : section(u"Your lens: "_s + lens.title, lens.text))
           + section(u"Your checklist"_s, bullets(lens.checklist));
}

Result<Briefing> briefSeat(const Subject &subject, const Appointment &appointment, const PanelOptions &options,
                           const QStringList &personaNotes)
{
    const Catalogue &catalogue = subject.catalogue();
    const QString name = promptOf(options.kind, appointment.seat);
    Briefing briefing{.request = {.caller = appointment.role},
                      .check = checkFindings(options.kind == PanelKind::Council)};
    ModelRequest &request = briefing.request;
    GAVEL_LET(request.schema, schemaOf(name));
    GAVEL_LET(const QString prompt, catalogue.prompt(name));
    if (appointment.persona) {
        request.instructions = prompt.trimmed();
        request.task = standpointOf(appointment, options).trimmed();
        briefing.background = section(u"How its unclear rules were settled before"_s, bullets(personaNotes));
        if (!personaNotes.isEmpty())
            briefing.extras.append(Tr::tr("the notes on the persona"));
        return briefing;
    }

    GAVEL_LET(const QString common, catalogue.prompt(u"reviewer"_s));
    request.instructions = common.trimmed();
    if (!subject.description().isEmpty())
        briefing.extras.append(Tr::tr("the commit messages"));
    if (const QString decisions = catalogue.decisions(); !decisions.trimmed().isEmpty()) {
        briefing.extras.append(Tr::tr("the decisions in .ai/DECISIONS.md"));
        request.instructions += section(
            u"The project's recorded decisions"_s,
            u"These are constraints: report a change that breaks one, and do not report what one of them chose.\n\n"_s
                + decisions);
    }
    const Lens &lens = appointment.lens;
    request.task = prompt.trimmed() + standpointOf(appointment, options);
    if (lens.when.needs.contains(LensNeed::AnalyserFindings)) {
        briefing.background = analyserFindings(subject.review());
        briefing.extras.append(Tr::tr("the analysers' findings"));
    }
    return briefing;
}

Result<std::optional<ModelRequest>> briefFollowUp(const Subject &subject, const Appointment &appointment,
                                                  PanelKind kind, const ModelRequest &own)
{
    ModelRequest request = own;
    if (appointment.seat.isGuard) {
        GAVEL_LET(const QString referral, subject.catalogue().prompt(u"referral"_s));
        request.task += u"\n\n"_s + referral.trimmed();
    } else if (kind == PanelKind::Council) {
        GAVEL_LET(const QString confirm, subject.catalogue().prompt(u"confirm"_s));
        GAVEL_LET(request.schema, schemaOf(u"confirm"_s));
        request.task = confirm.trimmed();
        request.caller = confirmingRole.toString();
    } else {
        return std::nullopt;
    }
    return request;
}

QString listForModel(const QList<Claim> &claims)
{
    QString text;
    int number = 0;
    for (const Claim &claim : claims) {
        const Place place = claim.places.value(0);
        text += u"\n\n## Finding %1\n\n"_s.arg(++number)
                + behindGutter(u"%1 (%2)\nAt %3:\n%4\n\n%5"_s.arg(claim.title, claim.sourceSeverity,
                                                                  placeText(place.path, place.line),
                                                                  claim.quotes.value(0).text, claim.body));
    }
    return text;
}

AnswerCheck judgesAll(qsizetype count)
{
    return [count](const QByteArray &json) {
        const QList<Judgment> judgments = readJudgments(json);
        QStringList faults;
        for (int number = 1; number <= count; ++number) {
            if (std::ranges::count(judgments, number, &Judgment::finding) != 1)
                faults.append(u"Finding %1 needs exactly one judgment."_s.arg(number));
        }
        return faults;
    };
}

} // namespace gavel
