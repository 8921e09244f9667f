// SPDX-License-Identifier: MIT
#include "git/diff.h"

#include "git/gittree.h"
#include "model/hunkheader.h"
#include "model/text.h"
#include "model/tr.h"

#include <algorithm>

namespace gavel {
namespace {

struct RawChange {
    ChangedFile file;
    ObjectId oldBlob;
    ObjectId newBlob;
    bool changesType = false; ///< git prints these as a deletion and an addition
};

struct PatchSection {
    QList<Hunk> hunks;
    bool binary = false;
    QString blobs; ///< "<old>..<new>"
};

QStringList diffTreeCommand(const QStringList &options, const ObjectId &from, const ObjectId &to)
{
    return QStringList{u"diff-tree"_s, u"-r"_s, u"--no-ext-diff"_s, u"--no-textconv"_s, u"--ignore-submodules=none"_s}
           + options + QStringList{from.hex, to.hex};
}

FileContent contentOfMode(const QByteArray &mode)
{
    if (mode == "160000")
        return FileContent::Submodule;
    return mode == "120000" ? FileContent::Symlink : FileContent::Text;
}

/// Reads the records ":<mode> <mode> <blob> <blob> <status>\0<path>\0[<path>\0]".
QList<RawChange> readRawChanges(const QByteArray &output)
{
    qsizetype at = 0;
    const auto nextField = [&] {
        const qsizetype start = at;
        const qsizetype end = output.indexOf('\0', start);
        at = end < 0 ? output.size() : end + 1;
        return output.mid(start, end - start);
    };
    QList<RawChange> changes;
    while (at < output.size() && output[at] == ':') {
        const QByteArrayList fields = nextField().mid(1).split(' ');
        const QByteArray status = fields.value(4).left(1);
        RawChange change{.changesType = status == "T"};
        ChangedFile &file = change.file;
        file.path = file.oldPath = decodePath(nextField());
        file.content = contentOfMode(fields.value(status == "D" ? 0 : 1));
        if (status == "R") {
            file.status = FileStatus::Renamed;
            file.path = decodePath(nextField());
        } else if (status == "A") {
            file.status = FileStatus::Added;
            file.oldPath.clear();
        } else if (status == "D") {
            file.status = FileStatus::Deleted;
        }
        change.oldBlob = {status == "A" ? QString() : QString::fromLatin1(fields.value(2))};
        change.newBlob = {status == "D" ? QString() : QString::fromLatin1(fields.value(3))};
        changes.append(change);
    }
    return changes;
}

Hunk readHunk(const QByteArray &line)
{
    const HunkHeader header = readHunkHeader(QString::fromUtf8(line)).value_or(HunkHeader());
    // git names the line before an empty side; a Hunk names the one after.
    const auto start = [](int named, int count) { return count == 0 ? named + 1 : named; };
    return {start(header.oldStart, header.oldCount), header.oldCount, start(header.newStart, header.newCount),
            header.newCount, header.heading};
}

/// Lines of code always start with a marker, so only git's own lines can match here.
QList<PatchSection> readSections(const QByteArray &output)
{
    QList<PatchSection> sections;
    for (qsizetype at = 0; at < output.size();) {
        const qsizetype newline = output.indexOf('\n', at);
        const QByteArrayView line = QByteArrayView(output).sliced(at, (newline < 0 ? output.size() : newline) - at);
        at += line.size() + 1;
        if (line.startsWith("diff --git "))
            sections.append(PatchSection());
        else if (line.startsWith("@@ ") && !sections.isEmpty())
            sections.last().hunks.append(readHunk(line.toByteArray()));
        else if (line.startsWith("index ") && !sections.isEmpty())
            sections.last().blobs = QString::fromLatin1(line).section(u' ', 1, 1);
        else if (line.startsWith("Binary files ") && !sections.isEmpty())
            sections.last().binary = true;
    }
    return sections;
}

/// git calls UTF-16 binary, and whatever an attribute tells it to. A change must not hide its code that way.
Result<std::optional<QList<Hunk>>> hunksIfText(ObjectReader &reader, const RawChange &change)
{
    QByteArrayList texts;
    for (const ObjectId &blob : {change.oldBlob, change.newBlob}) {
        const QByteArray bytes = blob.isNull() ? QByteArray() : reader.read(blob).value_or(QByteArray(1, '\0'));
        if (looksBinary(bytes))
            return std::nullopt;
        texts.append(asUtf8(bytes));
    }
    QStringList arguments{u"diff"_s,   u"--no-color"_s, u"--no-ext-diff"_s,
                          u"--text"_s, u"-U0"_s,        u"--inter-hunk-context=0"_s};
    for (const QByteArray &text : std::as_const(texts)) {
        GAVEL_LET(const ObjectId blob,
                  reader.repository().runForId({u"hash-object"_s, u"-w"_s, u"--stdin"_s}, {.input = text}));
        arguments.append(blob.hex);
    }
    GAVEL_LET(const QByteArray patch, reader.repository().run(arguments));
    return readSections(patch).value(0).hunks;
}

/// For files that are on both sides, in git's order.
Result<QList<ChangedFile>> withHunks(const QList<RawChange> &changes, ObjectReader &reader, const ObjectId &from,
                                     const ObjectId &to)
{
    QList<ChangedFile> files;
    if (changes.isEmpty())
        return files;
    const QStringList options{u"-M"_s, u"-p"_s, u"-U0"_s, u"--diff-filter=ad"_s};
    GAVEL_LET(const QByteArray patch, reader.repository().run(diffTreeCommand(options, from, to)));
    const QList<PatchSection> sections = readSections(patch);
    qsizetype next = 0;
    for (const RawChange &raw : changes) {
        ChangedFile &file = files.emplace_back(raw.file);
        const PatchSection section = sections.value(next++);
        file.hunks = section.hunks;
        if (raw.changesType)
            file.hunks = {{1, section.hunks.value(0).oldCount, 1, sections.value(next++).hunks.value(0).newCount}};
        if (file.content == FileContent::Submodule) {
            file.hunks.clear();
        } else if (section.binary) {
            GAVEL_LET(const auto hunks, hunksIfText(reader, raw));
            file.content = hunks ? file.content : FileContent::Binary;
            file.hunks = hunks.value_or(QList<Hunk>());
        }
    }
    return files;
}

/// An added or deleted file is one hunk. Counting its lines here spares git from reading it and printing it again.
QList<ChangedFile> asWholeFiles(const QList<RawChange> &changes, ObjectReader &reader)
{
    QList<ChangedFile> files;
    QList<ChangedFile> submodules;
    QList<ObjectId> blobs;
    for (const RawChange &raw : changes) {
        (raw.file.content == FileContent::Submodule ? submodules : files).append(raw.file);
        if (raw.file.content != FileContent::Submodule)
            blobs.append(raw.newBlob.isNull() ? raw.oldBlob : raw.newBlob);
    }
    reader.readEach(blobs, [&](qsizetype index, const QByteArray &bytes) {
        ChangedFile &file = files[index];
        if (looksBinary(bytes))
            file.content = FileContent::Binary;
        else if (const int lines = lineCountOf(bytes); lines > 0)
            file.hunks = {file.status == FileStatus::Added ? Hunk{1, 0, 1, lines} : Hunk{1, lines, 1, 0}};
    });
    return files + submodules;
}

QStringList linesWithoutWhitespace(const std::optional<QByteArray> &bytes)
{
    QStringList lines = splitLines(decodeText(bytes.value_or(QByteArray())).text);
    for (QString &line : lines)
        line.removeIf([](QChar character) { return character.isSpace(); });
    return lines;
}

} // namespace

Result<Change> diffTrees(const Repository &repository, const ObjectId &from, const ObjectId &to)
{
    GAVEL_LET(const QByteArray listing, repository.run(diffTreeCommand({u"-M"_s, u"-z"_s, u"--raw"_s}, from, to)));
    QList<RawChange> whole = readRawChanges(listing);
    const auto edits = std::ranges::stable_partition(whole, [](const RawChange &raw) {
        return raw.file.status == FileStatus::Added || raw.file.status == FileStatus::Deleted;
    });
    const QList<RawChange> edited(edits.begin(), edits.end());
    whole.resize(whole.size() - edited.size());

    ObjectReader reader(repository);
    GAVEL_LET(const QList<ChangedFile> editedFiles, withHunks(edited, reader, from, to));
    Change change{editedFiles + asWholeFiles(whole, reader)};
    GAVEL_TRY(reader.status());
    std::ranges::sort(change.files, std::less{}, &ChangedFile::path);
    return change;
}

Result<QList<QList<Hunk>>> hunksIgnoringWhitespace(const Repository &repository, const ObjectId &from,
                                                   const ObjectId &to, const QList<ChangedFile> &files)
{
    GAVEL_LET(const QByteArray output,
              repository.run(diffTreeCommand({u"-M"_s, u"-p"_s, u"-U0"_s, u"-w"_s, u"--full-index"_s}, from, to)));
    QHash<QString, QList<Hunk>> byBlobs;
    for (const PatchSection &section : readSections(output))
        byBlobs.insert(section.blobs, section.hunks);

    ObjectReader reader(repository);
    const GitTree before(reader, from);
    const GitTree after(reader, to);
    QList<QList<Hunk>> all;
    for (const ChangedFile &file : files) {
        QList<Hunk> hunks =
            byBlobs.value(before.contentId(file.oldPath).hex + u".."_s + after.contentId(file.path).hex);
        // git is also silent about files that it calls binary, so its silence alone must hide nothing.
        if (hunks.isEmpty() && !file.hunks.isEmpty()
            && (file.status == FileStatus::Added || file.status == FileStatus::Deleted
                || linesWithoutWhitespace(before.read(file.oldPath)) != linesWithoutWhitespace(after.read(file.path))))
            hunks = file.hunks;
        all.append(hunks);
    }
    GAVEL_TRY(reader.status());
    return all;
}

Result<QStringList> differingPaths(const Repository &repository, const ObjectId &from, const ObjectId &to)
{
    return repository.run(diffTreeCommand({u"-z"_s, u"--name-only"_s}, from, to)).map(decodePaths);
}

Result<QByteArray> patchBetween(const Repository &repository, const ObjectId &from, const ObjectId &to)
{
    return repository.run(diffTreeCommand({u"-p"_s, u"--binary"_s}, from, to));
}

} // namespace gavel
