// SPDX-License-Identifier: MIT
#include "targets.h"

#include "formats/reviewfilecodec.h"
#include "hub/cargo.h"
#include "rules/replay.h"
#include "store/bulkreader.h"
#include "store/bulkwriter.h"
#include "store/entrycodec.h"
#include "store/parcelcheck.h"

using namespace Qt::StringLiterals;

namespace gavel::fuzz {
namespace {

/// The container, with the checksum and the compression that would stop nearly every mutation made right.
void readContainer(const QByteArray &bytes)
{
    std::ignore = openEnvelope(bytes).and_then(unpackReviewFile);
    std::ignore = openEnvelope(sealEnvelope({.payload = qCompress(bytes, 0)})).and_then(unpackReviewFile);
    std::ignore = unpackCargo(qCompress(bytes, 0));
}

/// Whether an import would take the entry in, had it come with the right hashes.
bool passesImport(Entry entry)
{
    Blobs blobs;
    if (auto *taken = std::get_if<act::ReportTaken>(&entry.act))
        blobs.insert(taken->report.hash = hashOf("raw"), "raw");
    const QByteArray bulk = writeBulk(entry.act);
    blobs.insert(hashOf(bulk), bulk);
    const QByteArray body = encodeEntry(entry, bulk.isEmpty() ? ContentHash() : hashOf(bulk));
    return checkEntry({.id = {hashOf(body).hex}, .body = body}, blobs).has_value();
}

} // namespace

/// The lines are entries, each after its id, and a line without an id is the bulk of the entry above it.
QString readReviewFile(const QByteArray &bytes)
{
    readContainer(bytes);
    QList<Entry> entries;
    for (const QByteArray &line : bytes.split('\n')) {
        const qsizetype start = std::max<qsizetype>(0, line.indexOf('{'));
        if (std::optional<StoredEntry> stored = start > 0 ? decodeEntry(line.sliced(start)) : std::nullopt) {
            stored->entry.id = {QString::fromLatin1(line.first(start))};
            if (std::ranges::find(entries, stored->entry.id, &Entry::id) == entries.end())
                entries.append(std::move(stored->entry));
        } else if (Act act = entries.isEmpty() ? Act() : entries.last().act; readBulk(line, act)) {
            entries.last().act = act;
            const QByteArray written = writeBulk(act);
            if (!readBulk(written, act) || !readBulk(writeBulk(act), act))
                return u"A bulk that was written cannot be read."_s;
        }
    }
    entries.removeIf(std::not_fn(passesImport));
    std::ranges::sort(entries, replaysBefore);
    const Record record(entries);
    if (!record.cycles().isEmpty() && replay(record, QDate(2030, 1, 1)).cycle < 1)
        return u"A ledger with a cycle gave a review without one."_s;
    return {};
}

} // namespace gavel::fuzz
