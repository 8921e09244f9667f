// SPDX-License-Identifier: MIT
#include "workflow/sources.h"

#include "git/gittree.h"
#include "model/text.h"

namespace gavel {
namespace {

QBitArray linesWithCrlf(const QString &text, qsizetype lines)
{
    if (!text.contains(u'\r'))
        return {};
    QBitArray found(lines);
    qsizetype line = 0;
    for (qsizetype at = text.indexOf(u'\n'); at >= 0; at = text.indexOf(u'\n', at + 1))
        found.setBit(line++, at > 0 && text[at - 1] == u'\r');
    return found;
}

SourceText readSource(const GitTree &tree, const QString &path)
{
    SourceText source{.blob = tree.contentId(path), .path = path};
    const QByteArray bytes = tree.read(path).value_or(QByteArray());
    source.binary = looksBinary(bytes);
    if (!source.binary) {
        const QString text = decodeText(bytes).text;
        source.lines = splitLines(text);
        source.crlf = linesWithCrlf(text, source.lines.size());
    }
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
