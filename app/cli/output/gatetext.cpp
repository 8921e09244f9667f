// SPDX-License-Identifier: MIT
#include "gatetext.h"

#include "console.h"
#include "json.h"
#include "model/labels.h"
#include "model/tr.h"

#include <QJsonArray>

namespace gavel::cli {
namespace {

/// The fields' names are the record's own, and are not translated.
QStringList listField(const QString &name, const QStringList &items)
{
    if (items.isEmpty())
        return {name + u": none"_s};
    QStringList lines{name + u':'};
    for (const QString &item : items)
        lines << u"  - "_s + item.simplified();
    return lines;
}

QString changeText(const RequiredChange &change)
{
    const QString citation = change.citation.isEmpty() ? QString() : u" (%1)"_s.arg(change.citation);
    return u"[%1] %2"_s.arg(wireName(change.cause), change.text) + citation;
}

QJsonObject changeJson(const RequiredChange &change)
{
    return {
        {u"root_cause"_s, wireName(change.cause)}, {u"text"_s, change.text}, {u"citation"_s, orNull(change.citation)}};
}

QJsonObject sealedFileJson(const SealedFile &file)
{
    return {{u"name"_s, file.name}, {u"hash"_s, file.hash.hex}};
}

QStringList aftermathText(const GateVerdict &verdict)
{
    QStringList lines;
    if (const auto &opinion = verdict.notary)
        lines << Tr::tr("The Notary, %1: %2. %3")
                     .arg(opinion->model + verdict.notaryName, label(opinion->outcome), opinion->reasoning.simplified())
                     .trimmed();
    if (const auto &answer = verdict.answer)
        lines << Tr::tr("%1 answered %2 on %3: %4")
                     .arg(answer->signature.writer, wireName(answer->decision), timeText(answer->signature.when),
                          answer->reason.simplified());
    if (verdict.record.shadow)
        lines << Tr::tr("Shadow mode: this counts as no revision, and an escalation waits for nobody.");
    if (verdict.waitsForLead)
        lines << Tr::tr("A person must answer: gavel gate-answer proceed|revise %1 --reason TEXT")
                     .arg(verdict.entry.brief());
    else if (verdict.waitsForNotary)
        lines << Tr::tr("Picked for the Notary: gavel notary %1").arg(verdict.entry.brief());
    return lines;
}

} // namespace

QStringList gateVerdictText(const GateVerdict &verdict)
{
    const GateRecord &record = verdict.record;
    QStringList changes;
    for (const RequiredChange &change : record.changes)
        changes << changeText(change);
    const QStringList escalations = record.escalation.split(u'\n', Qt::SkipEmptyParts);

    QStringList lines{Tr::tr("Gate: %1. Checkpoint %2, attempt %3, judged by %4.")
                          .arg(label(verdict.decision), record.checkpoint.simplified(), QString::number(record.attempt),
                               record.model.isEmpty() ? Tr::tr("code") : Tr::tr("code and %1").arg(record.model)),
                      QString(), u"Decision: "_s + wireName(record.decision),
                      u"Artifact-hash: "_s + record.artifact.hex};
    lines << listField(u"Uncertainties"_s, record.uncertainties) << u"Rationale: "_s + record.rationale.simplified()
          << listField(u"Required-changes"_s, changes)
          << (escalations.size() == 1 ? QStringList{u"Escalation: "_s + escalations.first().simplified()}
                                      : listField(u"Escalation"_s, escalations))
          << u"Ledger-pointer: "_s + verdict.entry.hex;
    const QStringList aftermath = aftermathText(verdict);
    return aftermath.isEmpty() ? lines : lines << QString() << aftermath;
}

QJsonObject gateVerdictJson(const GateVerdict &verdict)
{
    const GateRecord &record = verdict.record;
    QJsonValue answer;
    if (const auto &given = verdict.answer)
        answer = QJsonObject{{u"decision"_s, wireName(given->decision)},
                             {u"reason"_s, given->reason},
                             {u"by"_s, given->signature.writer},
                             {u"when"_s, given->signature.when.toString(Qt::ISODate)}};
    QJsonValue notary;
    if (const auto &opinion = verdict.notary)
        notary = QJsonObject{{u"outcome"_s, wireName(opinion->outcome)},
                             {u"reasoning"_s, opinion->reasoning},
                             {u"model"_s, orNull(opinion->model)},
                             {u"by"_s, orNull(verdict.notaryName)}};
    return {{u"id"_s, verdict.entry.hex},
            {u"review"_s, verdict.snapshot.isNull() ? QJsonValue() : verdict.review},
            {u"checkpoint"_s, record.checkpoint},
            {u"attempt"_s, record.attempt},
            {u"decision"_s, wireName(verdict.decision)},
            {u"recorded_decision"_s, wireName(record.decision)},
            {u"artifact_hash"_s, record.artifact.hex},
            {u"uncertainties"_s, strings(record.uncertainties)},
            {u"rationale"_s, record.rationale},
            {u"required_changes"_s, arrayOf(record.changes, changeJson)},
            {u"escalation"_s, orNull(record.escalation)},
            {u"ledger_pointer"_s, verdict.entry.hex},
            {u"ledger_seen"_s, orNull(record.ledgerPointer.hex)},
            {u"model"_s, orNull(record.model)},
            {u"shadow"_s, record.shadow},
            {u"when"_s, verdict.signature.when.toString(Qt::ISODate)},
            {u"staged"_s, arrayOf(record.staged, sealedFileJson)},
            {u"packet"_s, arrayOf(record.packet, sealedFileJson)},
            {u"answer"_s, answer},
            {u"notary"_s, notary},
            {u"in_force"_s, verdict.inForce},
            {u"waits_for_lead"_s, verdict.waitsForLead},
            {u"waits_for_notary"_s, verdict.waitsForNotary}};
}

QStringList gateCasesText(const GateState &gate)
{
    const QList<GateVerdict> cases = gate.waiting();
    if (cases.isEmpty())
        return {};
    QStringList lines{Tr::tr("From the gate, %n case(s):", nullptr, cases.size())};
    for (const GateVerdict &verdict : cases)
        lines << QString() << indented(gateVerdictText(verdict).join(u'\n'), 2);
    return lines;
}

QJsonArray gateCasesJson(const GateState &gate)
{
    return arrayOf(gate.waiting(), gateVerdictJson);
}

QString gateAnswerText(const GateState &gate)
{
    if (gate.current)
        return label(*gate.current);
    return gate.verdicts.isEmpty() ? Tr::tr("Not asked yet") : Tr::tr("Not asked since the review changed");
}

QJsonObject gateJson(const GateState &gate)
{
    return {{u"state"_s, orNull(gate.current)}, {u"verdicts"_s, arrayOf(gate.verdicts, gateVerdictJson)}};
}

} // namespace gavel::cli
