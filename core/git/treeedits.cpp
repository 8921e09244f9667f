// SPDX-License-Identifier: MIT
#include "git/treeedits.h"

#include "model/tr.h"
#include "system/scratchfolder.h"

#include <QDir>

namespace gavel {
namespace {

/// Each file's record as ls-tree prints it, and as update-index reads it: "MODE TYPE ID\tPATH".
Result<QHash<QString, QByteArray>> recordsOf(const Repository &repository, const ObjectId &tree)
{
    GAVEL_LET(const QByteArray listed, repository.run({u"ls-tree"_s, u"-r"_s, u"-z"_s, u"--full-tree"_s, tree.hex}));
    QHash<QString, QByteArray> records;
    for (const QByteArray &record : listed.split('\0')) {
        if (!record.isEmpty())
            records.insert(decodePath(record.mid(record.indexOf('\t') + 1)), record + '\0');
    }
    return records;
}

QByteArray removalOf(const QString &path, const ObjectId &anyId)
{
    return "0 " + QByteArray(anyId.hex.size(), '0') + '\t' + path.toUtf8() + '\0';
}

Result<ObjectId> treeUpdated(const Repository &repository, const ObjectId &base, const QByteArray &records)
{
    if (records.isEmpty())
        return base;
    GAVEL_LET(const ScratchFolder folder, ScratchFolder::make());
    const QString index = folder.filePath(u"index"_s);
    GAVEL_TRY(repository.run({u"read-tree"_s, base.hex}, {.indexFile = index}));
    GAVEL_TRY(repository.run({u"update-index"_s, u"-z"_s, u"--index-info"_s}, {.input = records, .indexFile = index}));
    return repository.runForId({u"write-tree"_s}, {.indexFile = index});
}

} // namespace

Result<ObjectId> treeTaking(const Repository &repository, const ObjectId &base, const ObjectId &source,
                            const QStringList &paths)
{
    if (paths.isEmpty())
        return base;
    GAVEL_LET(const auto known, recordsOf(repository, source));
    QByteArray removals;
    QByteArray additions;
    for (const QString &path : paths) {
        if (known.contains(path))
            additions += known[path];
        else
            removals += removalOf(path, base);
    }
    return treeUpdated(repository, base, removals + additions);
}

Result<ObjectId> treeWithContents(const Repository &repository, const ObjectId &base,
                                  const QMap<QString, std::optional<QByteArray>> &contents)
{
    if (contents.isEmpty())
        return base;
    GAVEL_LET(const auto known, recordsOf(repository, base));
    QByteArray records;
    for (auto file = contents.begin(); file != contents.end(); ++file) {
        const std::optional<QByteArray> &content = file.value();
        if (!content) {
            records.prepend(removalOf(file.key(), base));
            continue;
        }
        GAVEL_LET(const ObjectId blob,
                  repository.runForId({u"hash-object"_s, u"-w"_s, u"--stdin"_s}, {.input = *content}));
        const QByteArray mode = known.value(file.key()).startsWith("100755") ? "100755" : "100644";
        records += mode + ' ' + blob.hex.toLatin1() + '\t' + file.key().toUtf8() + '\0';
    }
    return treeUpdated(repository, base, records);
}

Result<ObjectId> treeOfOnly(const Repository &repository, const QMap<QString, std::optional<QByteArray>> &files)
{
    GAVEL_LET(const ObjectId empty, repository.runForId({u"mktree"_s}));
    return treeWithContents(repository, empty, files);
}

Result<ObjectId> treeWithPatch(const Repository &repository, const ObjectId &tree, const QByteArray &patch,
                               const QStringList &options)
{
    GAVEL_LET(const ScratchFolder folder, ScratchFolder::make());
    const QString index = folder.filePath(u"index"_s);
    GAVEL_TRY(repository.run({u"read-tree"_s, tree.hex}, {.indexFile = index}));
    GAVEL_TRY(repository.run(QStringList{u"apply"_s, u"--cached"_s, u"--whitespace=nowarn"_s} + options,
                             {.input = patch, .indexFile = index}));
    return repository.runForId({u"write-tree"_s}, {.indexFile = index});
}

} // namespace gavel
