// SPDX-License-Identifier: MIT
#include "git/sweeping.h"

#include "model/tr.h"

#include <QDateTime>
#include <QDirIterator>

namespace gavel {
namespace {

/// Each line's words.
QList<QByteArrayList> recordsIn(const QByteArray &output)
{
    QList<QByteArrayList> records;
    for (const QByteArray &line : output.split('\n')) {
        if (!line.isEmpty())
            records.append(line.split(' '));
    }
    return records;
}

/// The ids and types of what is in the store's own object folder.
Result<QList<QByteArrayList>> ownObjects(const Repository &repository)
{
    ProcessSpec spec = repository.command({u"cat-file"_s, u"--batch-all-objects"_s, u"--batch-check"_s});
    spec.environment.remove(u"GIT_ALTERNATE_OBJECT_DIRECTORIES"_s);
    const ProcessResult listed = runProcess(spec);
    if (!listed.succeeded())
        return fail(describeEnding(listed, u"git cat-file"_s));
    return recordsIn(listed.output);
}

/// Loose objects and packs, each pack's index before it.
QStringList filesUntouchedSince(const QString &objects, const QDateTime &moment)
{
    QStringList files;
    for (QDirIterator each(objects, QDir::Files, QDirIterator::Subdirectories); each.hasNext();) {
        const QFileInfo file = each.nextFileInfo();
        // git touches only the pack itself when it uses one of its objects again.
        const QFileInfo pack(file.path() + u'/' + file.completeBaseName() + u".pack"_s);
        if ((pack.exists() ? pack : file).lastModified() < moment)
            files.append(file.filePath());
    }
    files.sort();
    return files;
}

} // namespace

Result<int> releaseCommits(const Repository &repository, const QSet<ObjectId> &needed)
{
    GAVEL_LET(const QByteArray listed,
              repository.run({u"for-each-ref"_s, u"--format=%(objectname) %(refname)"_s, u"refs/gavel/"_s}));
    QByteArray deletions;
    for (const QByteArrayList &ref : recordsIn(listed)) {
        // The logs of signed rulings belong to no one review.
        if (!needed.contains({QString::fromLatin1(ref[0])}) && !ref.value(1).startsWith("refs/gavel/logs/"))
            deletions += "delete " + ref.value(1) + ' ' + ref[0] + '\n';
    }
    if (!deletions.isEmpty())
        GAVEL_TRY(repository.run({u"update-ref"_s, u"--no-deref"_s, u"--stdin"_s}, {.input = deletions}));
    return static_cast<int>(deletions.count('\n'));
}

Result<void> sweepOwnObjects(const Repository &repository, const QSet<ObjectId> &needed)
{
    const QString folder = repository.storeDirectory() + u"/objects"_s;
    const QDateTime yesterday = QDateTime::currentDateTimeUtc().addDays(-1);
    if (filesUntouchedSince(folder, yesterday).isEmpty())
        return {};
    GAVEL_LET(const QList<QByteArrayList> objects, ownObjects(repository));
    QSet<QByteArray> own;
    QByteArray kept;
    QByteArray roots;
    for (const QByteArrayList &object : objects) {
        own.insert(object[0]);
        if (object.value(1) == "commit") {
            kept += object[0] + '\n';
            roots += object[0] + "^{tree}\n";
        } else if (needed.contains({QString::fromLatin1(object[0])})) {
            roots += object[0] + '\n';
        }
    }
    GAVEL_LET(const QByteArray reached, repository.run({u"rev-list"_s, u"--objects"_s, u"--no-object-names"_s,
                                                        u"--missing=allow-any"_s, u"--stdin"_s},
                                                       {.input = roots}));
    for (const QByteArray &id : reached.split('\n')) {
        if (own.contains(id))
            kept += id + '\n';
    }
    GAVEL_LET(
        const QByteArray pack,
        repository.run({u"pack-objects"_s, u"--quiet"_s, u"--non-empty"_s, folder + u"/pack/pack"_s}, {.input = kept}));
    for (const QString &file : filesUntouchedSince(folder, yesterday)) {
        if (pack.isEmpty() || !file.contains(QLatin1StringView(pack.trimmed())))
            QFile::remove(file);
    }
    return {};
}

} // namespace gavel
