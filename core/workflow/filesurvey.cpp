// SPDX-License-Identifier: MIT
#include "workflow/filesurvey.h"

#include "git/diff.h"
#include "git/gittree.h"
#include "git/treefacts.h"
#include "model/tr.h"
#include "rules/filekinds.h"
#include "workflow/context.h"
#include "workflow/workspace.h"

#include <algorithm>

namespace gavel {
namespace {

constexpr int symlinkMode = 0120000;
constexpr int submoduleMode = 0160000;
constexpr int executableBit = 0100;

void describeText(VersionFacts &facts, const QByteArray &bytes)
{
    const DecodedText decoded = decodeText(bytes);
    const qsizetype newlines = decoded.text.count(u'\n');
    const qsizetype pairs = decoded.text.contains(u'\r') ? decoded.text.count(u"\r\n"_s) : 0;
    facts.lacksFinalNewline = !decoded.text.isEmpty() && !decoded.text.endsWith(u'\n');
    facts.lines = static_cast<int>(newlines) + (facts.lacksFinalNewline ? 1 : 0);
    if (pairs > 0)
        facts.lineEnds = pairs == newlines ? LineEnds::Crlf : LineEnds::Mixed;
    else if (newlines > 0)
        facts.lineEnds = LineEnds::Lf;
    facts.encoding = decoded.encoding;
    facts.hasByteOrderMark = decoded.hasByteOrderMark;
}

VersionFacts surveyVersion(const GitTree &tree, const QString &path, FileContent content)
{
    const int mode = tree.modeOf(path);
    if (mode == 0)
        return {};
    VersionFacts facts{.id = tree.contentId(path), .executable = (mode & executableBit) != 0};
    if (mode == submoduleMode || content == FileContent::Binary) {
        facts.kind = mode == submoduleMode ? VersionKind::Submodule : VersionKind::Binary;
        return facts;
    }
    const QByteArray bytes = tree.read(path).value_or(QByteArray());
    facts.bytes = bytes.size();
    if (looksBinary(bytes)) {
        facts.kind = VersionKind::Binary;
    } else {
        facts.kind = mode == symlinkMode ? VersionKind::Symlink : VersionKind::Text;
        describeText(facts, bytes);
    }
    return facts;
}

Result<void> addBinarySizes(const Repository &repository, QList<FileFacts> &all)
{
    QList<VersionFacts *> binaries;
    QList<ObjectId> blobs;
    for (FileFacts &facts : all) {
        for (VersionFacts *version : {&facts.before, &facts.after}) {
            if (version->kind == VersionKind::Binary) {
                binaries.append(version);
                blobs.append(version->id);
            }
        }
    }
    GAVEL_LET(const auto sizes, objectSizes(repository, blobs));
    for (VersionFacts *version : std::as_const(binaries))
        version->bytes = sizes.value(version->id);
    return {};
}

Result<QList<Generated>> findGenerated(const Repository &repository, const ObjectId &beforeTree,
                                       const ObjectId &afterTree, const QList<ChangedFile> &files)
{
    const QString attribute = u"linguist-generated"_s;
    QStringList paths;
    for (const ChangedFile &file : files)
        paths.append(file.path);
    GAVEL_LET(const auto now, attributeIn(repository, afterTree, attribute, paths));
    GAVEL_LET(const auto earlier, attributeIn(repository, beforeTree, attribute, now.keys(true)));

    QList<Generated> kinds;
    for (const QString &path : std::as_const(paths)) {
        if (!now.contains(path))
            kinds.append(isGenerated(path) ? Generated::ByName : Generated::No);
        else if (!now.value(path))
            kinds.append(Generated::No);
        else
            kinds.append(earlier.value(path) ? Generated::ByAttribute : Generated::ByThisChange);
    }
    return kinds;
}

} // namespace

Result<QList<FileFacts>> surveyFiles(const RepositoryLocation &location, const ObjectId &beforeTree,
                                     const ObjectId &afterTree, const QList<ChangedFile> &files, const Job &job)
{
    GAVEL_LET(const Repository repository, Repository::discover(location.workTree));
    GAVEL_LET(const QList<Generated> generated, findGenerated(repository, beforeTree, afterTree, files));
    ObjectReader reader(repository);
    const GitTree before(reader, beforeTree);
    const GitTree after(reader, afterTree);
    QList<FileFacts> all;
    for (const ChangedFile &file : files) {
        GAVEL_TRY(stopIfCancelled(job));
        all.append({surveyVersion(before, file.oldPath, file.content), surveyVersion(after, file.path, file.content),
                    generated[all.size()]});
    }
    GAVEL_TRY(reader.status());
    GAVEL_TRY(addBinarySizes(repository, all));
    return all;
}

Result<QList<QList<Hunk>>> hunksBeyondWhitespace(const RepositoryLocation &location, const ObjectId &beforeTree,
                                                 const ObjectId &afterTree, const QList<ChangedFile> &files)
{
    GAVEL_LET(const Repository repository, Repository::discover(location.workTree));
    return hunksIgnoringWhitespace(repository, beforeTree, afterTree, files);
}

} // namespace gavel
