// SPDX-License-Identifier: MIT
#include "workflow/exchange/provenance.h"

#include "model/tr.h"
#include "rules/record.h"
#include "workflow/context.h"

namespace gavel {

QString writerText(const QString &writer, const std::optional<Arrival> &arrival)
{
    if (!arrival)
        return writer;
    return arrival->voucher.isEmpty() ? Tr::tr("%1 (claimed)").arg(writer)
                                      : Tr::tr("%1 (proven as %2)").arg(writer, arrival->voucher);
}

QString arrivalText(const Arrival &arrival)
{
    switch (arrival.carrier) {
    case Carrier::Branch: return Tr::tr("It came through the remote %1.").arg(arrival.source);
    case Carrier::Hub: return Tr::tr("It came through the hub %1.").arg(arrival.source);
    case Carrier::File: break;
    }
    return Tr::tr("It came in the file %1.").arg(arrival.source);
}

Result<QString> foreignApprovalOf(Workspace &workspace, const ProposalHash &proposal)
{
    GAVEL_LET(const QList<Entry> entries, workspace.context().entries());
    QString sentence;
    for (const auto &approved : Record(entries).all<act::Approved>()) {
        const Entry &entry = *approved.entry;
        if (approved->proposal != proposal)
            continue;
        if (!entry.arrival)
            return QString();
        sentence = Tr::tr("It was approved elsewhere, by %1. %2")
                       .arg(writerText(entry.signature.writer, entry.arrival), arrivalText(*entry.arrival));
    }
    return sentence;
}

Result<QStringList> foreignPartsOfVerdict(Workspace &workspace, const EntryId &verdict)
{
    GAVEL_LET(const QList<Entry> entries, workspace.context().entries());
    const Record record(entries);
    QStringList sentences;
    for (const Entry &entry : entries) {
        const auto *answered = std::get_if<act::GateAnswered>(&entry.act);
        const bool answers = answered && answered->verdict == verdict && !record.isUndone(entry);
        if (entry.arrival && (answers || entry.id == verdict))
            sentences << (answers ? Tr::tr("It was answered elsewhere, by %1. %2")
                                  : Tr::tr("This verdict was given elsewhere, to %1. %2"))
                             .arg(writerText(entry.signature.writer, entry.arrival), arrivalText(*entry.arrival));
    }
    return sentences;
}

} // namespace gavel
