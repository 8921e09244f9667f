// SPDX-License-Identifier: MIT
#include "workflow/pruning.h"

#include "git/sweeping.h"
#include "model/tr.h"
#include "rules/record.h"
#include "store/parcelcheck.h"
#include "workflow/context.h"
#include "workflow/hub/outbox.h"
#include "workflow/overviewcache.h"
#include "workflow/reviewedfiles.h"

#include <QDirIterator>
#include <QLocale>
#include <QRegularExpression>

namespace gavel {
namespace {

/// Those with entries that are meant for the hub and are not there yet.
Result<QSet<QString>> unsentReviews(Store &store)
{
    GAVEL_LET(const auto role, HubNotebook(store).role());
    GAVEL_LET(const Outbox outbox, role ? outboxOf(store) : Outbox());
    QSet<QString> reviews;
    for (const SealedEntry &entry : outbox.open) {
        if (!entry.arrival)
            reviews.insert(entry.review);
    }
    return reviews;
}

void addObjectIds(QSet<ObjectId> &ids, const QByteArray &json)
{
    static const QRegularExpression quotedId(uR"x("([0-9a-f]{40}|[0-9a-f]{64})")x"_s);
    for (const QRegularExpressionMatch &match : quotedId.globalMatch(QString::fromUtf8(json)))
        ids.insert({match.captured(1)});
}

/// Whatever looks like an object's id in any entry, so that no kind of act can be forgotten here. The commits of a pull
/// request's comments are only in its reports.
Result<QSet<ObjectId>> objectsStillNeeded(const Store &store)
{
    QSet<ObjectId> ids;
    GAVEL_LET(const QList<SealedEntry> sealed, store.sealedAfter(0, std::numeric_limits<int>::max()));
    QSet<QString> linked;
    for (const SealedEntry &entry : sealed) {
        addObjectIds(ids, entry.body);
        if (entry.kind == QLatin1StringView(act::Linked::kind))
            linked.insert(entry.review);
    }
    for (const QString &review : std::as_const(linked)) {
        GAVEL_LET(const QList<Entry> entries, entriesOf(store, review));
        for (const auto &taken : Record(entries).all<act::ReportTaken>()) {
            GAVEL_LET(const QByteArray raw,
                      taken->report.analyser ? QByteArray() : store.rawReport(taken->report.hash));
            addObjectIds(ids, raw);
        }
    }
    return ids;
}

qint64 bytesUnder(const QString &folder)
{
    qint64 bytes = 0;
    for (QDirIterator each(folder, QDir::Files, QDirIterator::Subdirectories); each.hasNext();) {
        // SQLite's own side files come and go.
        if (const QFileInfo file = each.nextFileInfo(); !file.suffix().startsWith(u"sqlite-"))
            bytes += file.size();
    }
    return bytes;
}

Result<void> removeFromLedger(Store &store, const QList<Prunable> &reviews)
{
    QStringList names;
    for (const Prunable &review : reviews) {
        GAVEL_LET(const QList<Entry> entries, entriesOf(store, review.name));
        if (entries.size() != review.entries)
            return fail(Tr::tr("The review %1 has changed meanwhile, so nothing was removed.").arg(review.name),
                        Tr::tr("Run it again."));
        GAVEL_TRY(store.clearLocalValues(reviewedFilesSpace(review.name)));
        names.append(review.name);
    }
    return store.prune(names);
}

} // namespace

Result<QList<Prunable>> surveyForPruning(Workspace &workspace)
{
    Store &store = workspace.context().store();
    GAVEL_LET(const QStringList names, store.reviewNames());
    GAVEL_LET(const QSet<QString> unsent, unsentReviews(store));
    QList<Prunable> reviews;
    for (const QString &name : names) {
        GAVEL_LET(const QList<Entry> entries, entriesOf(store, name));
        Prunable review{.name = name, .entries = static_cast<int>(entries.size()), .isUnsent = unsent.contains(name)};
        for (const Entry &entry : entries)
            review.lastAct = std::max(review.lastAct, entry.signature.when);
        const Record record(entries);
        for (const auto &ruled : record.all<act::Ruled>())
            review.dismissals += ruled->decision.kind == RulingKind::Dismiss ? 1 : 0;
        review.patches = static_cast<int>(record.all<act::Applied>().size());
        reviews.append(review);
    }
    std::ranges::stable_sort(reviews, {}, &Prunable::lastAct);
    return reviews;
}

Result<QList<Prunable>> namedAmong(const QList<Prunable> &reviews, const QStringList &names)
{
    for (const QString &name : names) {
        if (std::ranges::find(reviews, name, &Prunable::name) == reviews.end())
            return fail(Tr::tr("There is no review called \"%1\" in this repository.").arg(name),
                        Tr::tr("Nothing was removed. gavel list shows the names."));
    }
    QList<Prunable> named = reviews;
    named.removeIf([&](const Prunable &review) { return !names.contains(review.name); });
    return named;
}

QString describe(const Prunable &review)
{
    QStringList facts{Tr::tr("last used on %1").arg(review.lastAct.toLocalTime().date().toString(Qt::ISODate)),
                      Tr::tr("%n act(s)", nullptr, review.entries)};
    if (review.dismissals > 0)
        facts.append(Tr::tr("%n dismissal(s) that other reviews go by", nullptr, review.dismissals));
    if (review.patches > 0)
        facts.append(Tr::tr("%n applied patch(es) that Gavel then cannot undo", nullptr, review.patches));
    if (review.isUnsent)
        facts.append(Tr::tr("not all sent to the hub"));
    return facts.join(u", "_s);
}

Result<Pruned> prune(Workspace &workspace, const QList<Prunable> &reviews, const Job &job)
{
    Store &store = workspace.context().store();
    const Repository &repository = workspace.context().repository();
    const qint64 before = bytesUnder(repository.storeDirectory());
    Pruned pruned{.reviews = static_cast<int>(reviews.size())};
    GAVEL_TRY(stopIfCancelled(job));
    if (!reviews.isEmpty())
        GAVEL_TRY(store.transact([&] { return removeFromLedger(store, reviews); }));

    // Only after the ledger, so that a crash leaves code without a review and never a review without its code. Under
    // the write lock, since a new cycle makes its refs before its entry.
    job.report(Tr::tr("Removing the code that no review needs"));
    GAVEL_TRY(store.transact([&]() -> Result<void> {
        GAVEL_LET(const QSet<ObjectId> needed, objectsStillNeeded(store));
        GAVEL_LET(pruned.refs, releaseCommits(repository, needed));
        return sweepOwnObjects(repository, needed);
    }));
    if (!reviews.isEmpty()) {
        OverviewCache::discard(repository.storeDirectory());
        store.compact();
    }
    pruned.freedBytes = std::max<qint64>(0, before - bytesUnder(repository.storeDirectory()));
    return pruned;
}

QString describe(const Pruned &pruned)
{
    QStringList sentences;
    if (pruned.reviews > 0 || pruned.refs > 0) {
        sentences << Tr::tr("Removed %1 and %2.")
                         .arg(Tr::tr("%n review(s)", nullptr, pruned.reviews),
                              Tr::tr("%n ref(s)", nullptr, pruned.refs));
    }
    if (pruned.freedBytes > 0)
        sentences << Tr::tr("The store is %1 smaller.")
                         .arg(QLocale().formattedDataSize(pruned.freedBytes, 1, QLocale::DataSizeTraditionalFormat));
    return sentences.join(u' ');
}

} // namespace gavel
