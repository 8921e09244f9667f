// SPDX-License-Identifier: MIT
#include "workflow/exchange/parcels.h"

#include "model/tr.h"
#include "rules/record.h"
#include "rules/rulings.h"
#include "rules/wording.h"
#include "workflow/context.h"
#include "workflow/exchange/provenance.h"

#include <QSet>

namespace gavel {

Result<QList<SealedEntry>> entriesToShare(Workspace &workspace)
{
    const Store &store = workspace.context().store();
    GAVEL_LET(const Review review, workspace.review());
    GAVEL_LET(const qint64 length, store.length());
    GAVEL_LET(QList<Entry> elsewhere, store.rulingsOutside(review.name, 0, length));
    std::ranges::sort(elsewhere, replaysBefore);
    GAVEL_LET(const QList<SealedEntry> own, store.sealedOf(review.name));
    GAVEL_LET(const QList<SealedEntry> others, store.sealed(entriesBearingOn(review, elsewhere)));
    return own + others;
}

Result<Parcel> gatherParcel(Workspace &workspace, const QList<SealedEntry> &entries)
{
    Parcel parcel{.entries = entries};
    for (const SealedEntry &entry : entries) {
        GAVEL_LET(const Blobs blobs, workspace.context().store().blobsOf(entry));
        parcel.blobs.insert(blobs);
    }
    return parcel;
}

QStringList describeMerge(const Merged &merged)
{
    if (merged.arrived == 0)
        return {Tr::tr("The review %1 has nothing new.").arg(merged.review)};
    QStringList sentences{(merged.isNew
                               ? Tr::tr("Took in the review %1: %n entry(s), written by %2.", nullptr, merged.arrived)
                               : Tr::tr("The review %1 gained %n entry(s), written by %2.", nullptr, merged.arrived))
                              .arg(merged.review, someOf(merged.writers))};
    if (merged.reports > 0)
        sentences << Tr::tr("%n report(s) came.", nullptr, merged.reports);
    if (merged.rulings > 0)
        sentences << Tr::tr("%n ruling(s) came.", nullptr, merged.rulings);
    if (!merged.movedTo.isEmpty())
        sentences << Tr::tr("The review has moved on to the snapshot %1.").arg(merged.movedTo);
    if (!merged.conflicts.isEmpty())
        sentences << Tr::tr("Rulings differ on %n finding(s), now in dispute: %1.", nullptr, merged.conflicts.size())
                         .arg(someOf(merged.conflictLabels));
    for (const ArrivedApproval &approval : merged.approvals)
        sentences << Tr::tr("%1, by %2.")
                         .arg(approval.summary, writerText(approval.writer, Arrival{.voucher = approval.voucher}));
    if (!merged.toFetch.isEmpty())
        sentences << Tr::tr("Its code is not all here. Fetch the commit %1.").arg(someOf(merged.toFetch));
    return sentences;
}

} // namespace gavel
