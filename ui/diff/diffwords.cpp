// SPDX-License-Identifier: MIT
#include "ui/diff/diffwords.h"

#include "model/labels.h"
#include "model/tr.h"

#include <QLocale>

namespace gavel {
namespace {

constexpr qsizetype longestSpokenLine = 500;

QString sizeText(qint64 bytes)
{
    return QLocale().formattedDataSize(bytes, 1);
}

QString nameOf(LineEnds ends)
{
    if (ends == LineEnds::Mixed)
        return Tr::tr("a mix of LF and CRLF");
    return ends == LineEnds::Crlf ? u"CRLF"_s : u"LF"_s;
}

QString nameOf(Encoding encoding)
{
    switch (encoding) {
    case Encoding::Utf16LE: return u"UTF-16LE"_s;
    case Encoding::Utf16BE: return u"UTF-16BE"_s;
    case Encoding::Latin1: return u"Latin-1"_s;
    case Encoding::Utf8: break;
    }
    return u"UTF-8"_s;
}

QString submoduleNote(const FileFacts &facts)
{
    const bool was = facts.before.kind == VersionKind::Submodule;
    const bool is = facts.after.kind == VersionKind::Submodule;
    if (was && is && facts.before.id != facts.after.id)
        return Tr::tr("This submodule moves from commit %1 to %2.")
            .arg(facts.before.id.brief(), facts.after.id.brief());
    return is ? Tr::tr("This is a submodule, at commit %1.").arg(facts.after.id.brief())
              : Tr::tr("This was a submodule, at commit %1.").arg(facts.before.id.brief());
}

QString binaryNote(const FileFacts &facts)
{
    const bool hasBoth = facts.before.kind != VersionKind::Missing && facts.after.kind != VersionKind::Missing;
    if (hasBoth && facts.before.id != facts.after.id)
        return Tr::tr("This binary file changes, from %1 to %2. Its content is not shown.")
            .arg(sizeText(facts.before.bytes), sizeText(facts.after.bytes));
    return Tr::tr("This is a binary file of %1. Its content is not shown.")
        .arg(sizeText(std::max(facts.before.bytes, facts.after.bytes)));
}

QString kindNote(const FileFacts &facts)
{
    const auto either = [&](VersionKind kind) { return facts.before.kind == kind || facts.after.kind == kind; };
    if (either(VersionKind::Submodule))
        return submoduleNote(facts);
    if (either(VersionKind::Binary))
        return binaryNote(facts);
    if (either(VersionKind::Symlink) && either(VersionKind::Text))
        return facts.after.kind == VersionKind::Symlink ? Tr::tr("This file becomes a symbolic link.")
                                                        : Tr::tr("This symbolic link becomes a file.");
    if (either(VersionKind::Symlink))
        return Tr::tr("This is a symbolic link. Its one line is where it leads.");
    if (facts.before.kind == VersionKind::Missing && facts.after.kind == VersionKind::Missing)
        return Tr::tr("There is no such file in this revision.");
    return {};
}

QString modeNote(const FileFacts &facts)
{
    if (facts.before.executable == facts.after.executable || facts.after.kind == VersionKind::Missing)
        return {};
    if (facts.before.kind == VersionKind::Missing)
        return Tr::tr("This new file is executable.");
    return facts.after.executable ? Tr::tr("This file becomes executable.")
                                  : Tr::tr("This file is no longer executable.");
}

QStringList formNotes(const VersionFacts &before, const VersionFacts &after)
{
    QStringList notes;
    if (before.kind != VersionKind::Text || after.kind != VersionKind::Text)
        return notes;
    if (before.lineEnds != after.lineEnds && before.lineEnds != LineEnds::None && after.lineEnds != LineEnds::None)
        notes.append(Tr::tr("Line ends change from %1 to %2.").arg(nameOf(before.lineEnds), nameOf(after.lineEnds)));
    if (before.encoding != after.encoding)
        notes.append(
            Tr::tr("The encoding changes from %1 to %2.").arg(nameOf(before.encoding), nameOf(after.encoding)));
    if (before.hasByteOrderMark != after.hasByteOrderMark)
        notes.append(after.hasByteOrderMark ? Tr::tr("A byte order mark is added.")
                                            : Tr::tr("The byte order mark is removed."));
    if (before.lacksFinalNewline != after.lacksFinalNewline && after.lines > 0)
        notes.append(after.lacksFinalNewline ? Tr::tr("The file no longer ends with a newline.")
                                             : Tr::tr("The file now ends with a newline."));
    return notes;
}

QString whyFolded(const FileLayout &file)
{
    const int lines = file.added + file.removed;
    switch (file.folding) {
    case Folding::Reviewed: return Tr::tr("You have reviewed this file.");
    case Folding::Huge: return Tr::tr("This large file is folded, with %n changed line(s).", nullptr, lines);
    case Folding::Generated:
        if (file.entry.facts && file.entry.facts->generated == Generated::ByThisChange)
            return Tr::tr("This change itself marks the file as generated. It has %n changed line(s).", nullptr, lines);
        return Tr::tr("This generated file is folded, with %n changed line(s).", nullptr, lines);
    case Folding::ByUser:
    case Folding::None: break;
    }
    return Tr::tr("This file is folded.");
}

} // namespace

QStringList notesOn(const FileEntry &entry)
{
    const ChangedFile &change = entry.change;
    QStringList notes;
    if (change.path.isEmpty())
        return notes;
    if (change.status == FileStatus::Renamed)
        notes.append(Tr::tr("Renamed from %1.").arg(change.oldPath));
    else if (change.status == FileStatus::Deleted)
        notes.append(Tr::tr("This file is deleted."));
    if (entry.facts)
        notes << kindNote(*entry.facts) << modeNote(*entry.facts) << formNotes(entry.facts->before, entry.facts->after);
    else if (change.content == FileContent::Binary)
        notes.append(Tr::tr("This is a binary file. Its content is not shown."));
    else if (change.content == FileContent::Submodule)
        notes.append(Tr::tr("This is a submodule. Its content is not shown."));
    notes.removeAll(QString());

    if (entry.hunks.isEmpty() && !change.hunks.isEmpty())
        notes.append(Tr::tr("Only whitespace changes here, and whitespace is being ignored."));
    else if (!entry.inChange && notes.isEmpty())
        notes.append(Tr::tr("This file is outside the change."));
    else if (change.hunks.isEmpty() && notes.isEmpty())
        notes.append(change.status == FileStatus::Added ? Tr::tr("This file is new, and empty.")
                                                        : Tr::tr("No line of this file is changed."));
    if (entry.partial && !change.hunks.isEmpty()
        && (change.status == FileStatus::Modified || change.status == FileStatus::Renamed))
        notes.append(Tr::tr("Only the lines in the patch are known. The others are shown blank."));
    return notes;
}

QString fileTitle(const QString &path)
{
    return path.isEmpty() ? Tr::tr("Findings with no place in the code") : path;
}

QString bandText(const FileLayout &file, const DiffRow &row)
{
    switch (row.kind) {
    case RowKind::FileHeader: return fileTitle(file.path());
    case RowKind::Note: return file.notes.value(row.index);
    case RowKind::FoldedFile: return whyFolded(file);
    case RowKind::HunkLabel: return file.entry.hunkLabels.value(row.index);
    case RowKind::Fold: return Tr::tr("%n unchanged line(s)", nullptr, row.count);
    case RowKind::MoreCards: return Tr::tr("%n more finding(s) here", nullptr, row.count);
    default: return {};
    }
}

QString addedText(int lines)
{
    return lines > 0 ? u"+%1"_s.arg(lines) : QString();
}

QString removedText(int lines)
{
    return lines > 0 ? u"−%1"_s.arg(lines) : QString();
}

QString spokenFile(const FileLayout &file)
{
    const int findings = static_cast<int>(file.entry.cards.size());
    return dotted({fileTitle(file.path()), file.added > 0 ? Tr::tr("%n line(s) added", nullptr, file.added) : QString(),
                   file.removed > 0 ? Tr::tr("%n line(s) removed", nullptr, file.removed) : QString(),
                   findings > 0 ? Tr::tr("%n finding(s)", nullptr, findings) : QString(),
                   file.entry.reviewed ? Tr::tr("Reviewed", "of a file") : QString()});
}

QString spokenLine(const DiffRow &row, Side side, const QString &code)
{
    const int count = row.count;
    QString form;
    if (!row.isChange())
        form = count > 0 ? Tr::tr("Line %1, %n finding(s): %2", nullptr, count) : Tr::tr("Line %1: %2");
    else if (side == Side::New)
        form = count > 0 ? Tr::tr("Added, line %1, %n finding(s): %2", nullptr, count) : Tr::tr("Added, line %1: %2");
    else
        form =
            count > 0 ? Tr::tr("Removed, line %1, %n finding(s): %2", nullptr, count) : Tr::tr("Removed, line %1: %2");
    return form.arg(QString::number(row.line(side)), visibleText(code.left(longestSpokenLine)));
}

QString linesText(const Anchor &place)
{
    const QString start = placeText(place.path, place.line);
    return place.endLine > place.line ? start + u'-' + QString::number(place.endLine) : start;
}

} // namespace gavel
