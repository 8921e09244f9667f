// SPDX-License-Identifier: MIT
#include "workflow/sources.h"

#include "git/gittree.h"
#include "model/text.h"

namespace gavel {
namespace {

SourceText readSource(const GitTree &tree, const QString &path)
{
    SourceText source{.blob = tree.contentId(path), .path = path};
    const QByteArray bytes = tree.read(path).value_or(QByteArray());
    source.binary = looksBinary(bytes);
    if (!source.binary)
        source.lines = splitLines(decodeText(bytes).text);
    return source;
}

} // namespace

Result<QList<SourcePair>> readSources(const RepositoryLocation &location, const ObjectId &beforeTree,
                                      const ObjectId &afterTree, const QList<ChangedFile> &files)
{
    GAVEL_LET(Repository repository, Repository::discover(location.workTree));
    ObjectReader reader(std::move(repository));
    const GitTree before(reader, beforeTree);
    const GitTree after(reader, afterTree);
    QList<SourcePair> pairs;
    for (const ChangedFile &file : files)
        pairs.append({readSource(before, file.oldPath), readSource(after, file.path)});
    GAVEL_TRY(reader.status());
    return pairs;
}

} // namespace gavel
