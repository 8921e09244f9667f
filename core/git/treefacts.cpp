// SPDX-License-Identifier: MIT
#include "git/treefacts.h"

#include "model/tr.h"
#include "system/scratchfolder.h"

namespace gavel {

Result<QHash<QString, bool>> attributeIn(const Repository &repository, const ObjectId &tree, const QString &attribute,
                                         const QStringList &paths)
{
    QHash<QString, bool> values;
    if (paths.isEmpty())
        return values;
    GAVEL_LET(const ScratchFolder folder, ScratchFolder::make());
    const QString index = folder.filePath(u"index"_s);
    GAVEL_TRY(repository.run({u"read-tree"_s, tree.hex}, {.indexFile = index}));
    GAVEL_LET(const QByteArray output,
              repository.run({u"check-attr"_s, u"--cached"_s, u"-z"_s, u"--stdin"_s, attribute},
                             {.input = (paths.join(QChar()) + QChar()).toUtf8(), .indexFile = index}));
    // Each answer is a path, the attribute and its value.
    const QByteArrayList fields = output.split('\0');
    for (qsizetype at = 0; at + 2 < fields.size(); at += 3) {
        if (const QByteArray &value = fields[at + 2]; value != "unspecified")
            values.insert(decodePath(fields[at]), value != "unset" && value != "false");
    }
    return values;
}

Result<QHash<ObjectId, qint64>> objectSizes(const Repository &repository, const QList<ObjectId> &objects)
{
    QHash<ObjectId, qint64> sizes;
    if (objects.isEmpty())
        return sizes;
    QByteArray input;
    for (const ObjectId &object : objects)
        input += object.hex.toLatin1() + '\n';
    GAVEL_LET(const QByteArray output, repository.run({u"cat-file"_s, u"--batch-check"_s}, {.input = input}));
    for (const QByteArray &line : output.split('\n')) {
        if (const QByteArrayList fields = line.split(' '); fields.size() == 3)
            sizes.insert({QString::fromLatin1(fields[0])}, fields[2].toLongLong());
    }
    return sizes;
}

} // namespace gavel
