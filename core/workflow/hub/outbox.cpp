// SPDX-License-Identifier: MIT
#include "workflow/hub/outbox.h"

#include "store/entrycodec.h"

#include <limits>

namespace gavel {
namespace {

using List = HubNotebook::List;

/// By review.
Result<QMap<QString, QList<SealedEntry>>> unsentEntries(const Store &store, PushMark mark, qint64 &end)
{
    GAVEL_LET(const qint64 length, store.length());
    // Entries that were pruned and brought back are in their old places, behind the mark.
    GAVEL_LET(const bool reshaped, store.wasReshapedSince(mark.position));
    if (reshaped)
        mark = {};
    GAVEL_LET(QList<SealedEntry> fresh, store.sealedAfter(mark.position, std::numeric_limits<int>::max()));
    end = std::max(length, fresh.isEmpty() ? 0 : fresh.last().position);
    QMap<QString, QList<SealedEntry>> byReview;
    for (auto held = mark.held.begin(); held != mark.held.end(); ++held) {
        GAVEL_LET(QList<SealedEntry> entries, store.sealedOf(held.key()));
        entries.removeIf(
            [&](const SealedEntry &entry) { return entry.position < *held || entry.position > mark.position; });
        byReview.insert(held.key(), entries);
    }
    for (SealedEntry &entry : fresh)
        byReview[entry.review].append(std::move(entry));
    // The gate's verdicts on loose files belong to no review that could be shared.
    byReview.remove(fileGateName.toString());
    return byReview;
}

/// Everything from an unshared snapshot on may quote it. The settings just before it go with it.
qsizetype firstPrivate(const QList<SealedEntry> &entries, const QMap<QString, QString> &consents)
{
    qsizetype index = std::ranges::find_if(entries,
                                           [&](const SealedEntry &entry) {
                                               const SnapshotId snapshot =
                                                   entry.arrival ? SnapshotId() : uncommittedSnapshotOf(entry);
                                               return !snapshot.isNull() && !consents.contains(snapshot.hex);
                                           })
                      - entries.begin();
    while (index > 0 && index < entries.size()
           && entries.at(index - 1).kind == QLatin1StringView(act::Configured::kind))
        --index;
    return index;
}

} // namespace

SnapshotId uncommittedSnapshotOf(const SealedEntry &entry)
{
    if (entry.kind != QLatin1StringView(act::CycleOpened::kind))
        return {};
    const std::optional<StoredEntry> stored = decodeEntry(entry.body);
    const auto *opened = stored ? std::get_if<act::CycleOpened>(&stored->entry.act) : nullptr;
    return opened && opened->snapshot.uncommitted && opened->proposal.isNull() ? opened->snapshot.id : SnapshotId();
}

Result<Outbox> outboxOf(Store &store)
{
    const HubNotebook notebook(store);
    Outbox outbox;
    GAVEL_LET(const PushMark mark, notebook.pushMark());
    GAVEL_LET(const auto byReview, unsentEntries(store, mark, outbox.end));
    GAVEL_LET(const auto consents, notebook.read(List::Consents));
    GAVEL_LET(const auto kept, notebook.read(List::Kept));
    for (auto review = byReview.begin(); review != byReview.end(); ++review) {
        const bool isKept = kept.contains(review.key());
        const qsizetype from = isKept ? 0 : firstPrivate(*review, consents);
        outbox.open += review->first(from);
        outbox.withheld += review->sliced(from);
        if (from < review->size() && !isKept)
            outbox.privateReviews.append({review.key(), false});
    }
    for (const QString &review : kept.keys())
        outbox.privateReviews.append({review, true});
    std::ranges::sort(outbox.open, {}, &SealedEntry::position);
    return outbox;
}

} // namespace gavel
