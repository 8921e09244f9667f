// SPDX-License-Identifier: MIT
#include "workflow/exchange/provenance.h"

#include "model/tr.h"
#include "rules/disputes.h"
#include "rules/record.h"
#include "rules/rulings.h"
#include "workflow/context.h"

#include <QHash>

#include <algorithm>

namespace gavel {
namespace {

using Arrivals = QHash<EntryId, Arrival>;

Arrivals arrivalsIn(const QList<HistoryItem> &history)
{
    Arrivals arrivals;
    for (const HistoryItem &item : history) {
        if (item.arrival)
            arrivals.insert(item.id, *item.arrival);
    }
    return arrivals;
}

template <class Signed>
QList<Signed> marked(QList<Signed> acts, const Arrivals &arrivals)
{
    for (Signed &each : acts) {
        if (arrivals.contains(each.entry))
            each.signature.writer = writerText(each.signature.writer, arrivals.value(each.entry));
    }
    return acts;
}

/// For a few acts, searching the history costs less than indexing it.
template <class Signed>
QList<Signed> marked(QList<Signed> acts, const QList<HistoryItem> &history)
{
    for (Signed &each : acts) {
        if (const auto item = std::ranges::find(history, each.entry, &HistoryItem::id); item != history.end())
            each.signature.writer = writerText(each.signature.writer, item->arrival);
    }
    return acts;
}

template <class Source>
Dispute markedDispute(const Dispute &dispute, const Review &review, const Source &source)
{
    const FindingState *state = review.finding(dispute.finding);
    if (!state || holdingRulings(*state).isEmpty())
        return dispute;
    FindingState shown = *state;
    shown.rulings = marked(state->rulings, source);
    return disputeOver(shown, review);
}

} // namespace

QString writerText(const QString &writer, const std::optional<Arrival> &arrival)
{
    if (!arrival)
        return writer;
    return arrival->voucher.isEmpty() ? Tr::tr("%1 (claimed)").arg(writer)
                                      : Tr::tr("%1 (proven as %2)").arg(writer, arrival->voucher);
}

QList<Ruling> withProvenance(QList<Ruling> rulings, const QList<HistoryItem> &history)
{
    return marked(std::move(rulings), history);
}

QList<Comment> withProvenance(QList<Comment> comments, const QList<HistoryItem> &history)
{
    return marked(std::move(comments), history);
}

Dispute withProvenance(const Dispute &dispute, const Review &review, const QList<HistoryItem> &history)
{
    return markedDispute(dispute, review, history);
}

QList<Dispute> disputesWithProvenance(const Review &review, const QList<HistoryItem> &history)
{
    QList<Dispute> disputes;
    const Arrivals arrivals = review.disputes.isEmpty() ? Arrivals() : arrivalsIn(history);
    for (const Dispute &dispute : review.disputes)
        disputes.append(markedDispute(dispute, review, arrivals));
    return disputes;
}

Review withProvenance(Review review, const QList<HistoryItem> &history)
{
    review.disputes = disputesWithProvenance(review, history);
    const Arrivals arrivals = arrivalsIn(history);
    for (qsizetype index = 0; index < review.findings.size(); ++index) {
        if (review.findings.at(index).rulings.isEmpty())
            continue;
        FindingState &state = review.findings.edit(index);
        state.rulings = marked(state.rulings, arrivals);
    }
    review.comments = marked(review.comments, arrivals);
    return review;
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
