// SPDX-License-Identifier: MIT
#include "workflow/mender/fixes.h"

#include "model/tr.h"

#include <algorithm>
#include <ranges>

namespace gavel {
namespace {

/// The position `count` units after `from`, or empty if that is beyond `limit` or in doubt.
std::optional<qsizetype> advance(const QString &text, qsizetype from, qsizetype count, ColumnUnit unit, qsizetype limit)
{
    qsizetype at = from;
    for (; count > 0 && at < limit; --count) {
        if (unit == ColumnUnit::Unknown && text[at].unicode() > 0x7F)
            return std::nullopt;
        at += unit == ColumnUnit::CodePoint && text[at].isHighSurrogate() ? 2 : 1;
    }
    const bool splitsCharacter = at < text.size() && text[at].isLowSurrogate();
    return count == 0 && !splitsCharacter ? std::optional(at) : std::nullopt;
}

/// Column 0 is the end of the line, before its newline. The line after the last one is the end of the file.
std::optional<qsizetype> positionOf(const QString &text, const QList<qsizetype> &lineStarts, int line, int column,
                                    ColumnUnit unit)
{
    if (line == lineStarts.size() + 1 && column <= 1)
        return text.size();
    if (line < 1 || line > lineStarts.size())
        return std::nullopt;
    const qsizetype start = lineStarts[line - 1];
    const qsizetype next = lineStarts.value(line, text.size());
    if (column > 0)
        return advance(text, start, column - 1, unit, next);
    const QStringView whole = QStringView(text).sliced(start, next - start);
    if (whole.endsWith(u"\r\n"))
        return next - 2;
    return whole.endsWith(u'\n') ? next - 1 : next;
}

QString withLineEndsOf(const QString &file, QString text)
{
    const qsizetype newline = file.indexOf(u'\n');
    if (newline < 0)
        return text;
    text.replace(u"\r\n"_s, u"\n"_s);
    return newline > 0 && file[newline - 1] == u'\r' ? text.replace(u'\n', u"\r\n"_s) : text;
}

} // namespace

FixCollector::FixCollector(ReadFile read) : m_read(std::move(read)) {}

Result<FixCollector::File> FixCollector::load(const QString &path) const
{
    if (const auto known = m_files.constFind(path); known != m_files.cend())
        return *known;
    GAVEL_LET(const QByteArray bytes, m_read(path));
    File file{.original = decodeText(bytes), .lineStarts = {0}};
    if (looksBinary(bytes) || encodeText(file.original) != bytes)
        return fail(Tr::tr("%1 is not text that can be written back unchanged.").arg(path));
    for (qsizetype at = 0; (at = file.original.text.indexOf(u'\n', at) + 1) > 0;)
        file.lineStarts.append(at);
    return file;
}

Result<FixCollector::Replacement> FixCollector::locate(const TextEdit &edit, const File &file)
{
    const QString &text = file.original.text;
    std::optional<qsizetype> start;
    std::optional<qsizetype> end;
    if (edit.startLine > 0) {
        start = positionOf(text, file.lineStarts, edit.startLine, std::max(edit.startColumn, 1), edit.unit);
        end = positionOf(text, file.lineStarts, edit.endLine > 0 ? edit.endLine : edit.startLine, edit.endColumn,
                         edit.unit);
    } else {
        start = advance(text, 0, edit.offset, edit.unit, text.size());
        end = start ? advance(text, *start, edit.length, edit.unit, text.size()) : std::nullopt;
    }
    if (!start || !end || *end < *start)
        return fail(Tr::tr("Its lines and columns do not fit %1 beyond doubt.").arg(edit.path));
    if (!encodeText({edit.text, file.original.encoding}))
        return fail(Tr::tr("It has characters that the encoding of %1 lacks.").arg(edit.path));
    return Replacement{*start, *end, withLineEndsOf(text, edit.text)};
}

Result<int> FixCollector::add(const Fix &fix)
{
    QHash<QString, File> touched;
    int firstLine = 0;
    bool changesText = false;
    for (const TextEdit &edit : fix.edits) {
        if (!touched.contains(edit.path)) {
            GAVEL_LET(touched[edit.path], load(edit.path));
        }
        File &file = touched[edit.path];
        GAVEL_LET(const Replacement wanted, locate(edit, file));
        if (firstLine == 0)
            firstLine =
                static_cast<int>(std::ranges::upper_bound(file.lineStarts, wanted.start) - file.lineStarts.begin());
        changesText |= QStringView(file.original.text).sliced(wanted.start, wanted.end - wanted.start) != wanted.text;

        const QList<Replacement> others = m_files.value(edit.path).replacements;
        if (others.contains(wanted))
            continue;
        const auto overlaps = [&](const Replacement &other) {
            return other.start < wanted.end && wanted.start < other.end;
        };
        // Within one fix the edits' order says which of two at one place comes first. Between fixes nothing does.
        if (std::ranges::any_of(
                others, [&](const Replacement &other) { return overlaps(other) || other.start == wanted.start; }))
            return fail(Tr::tr("It overlaps another fix in this patch. It can be drafted in the next round."));
        if (std::ranges::any_of(file.replacements, overlaps))
            return fail(Tr::tr("Its own edits overlap."));
        file.replacements.append(wanted);
    }
    if (!changesText)
        return fail(Tr::tr("It changes nothing."));
    m_files.insert(touched);
    return firstLine;
}

QList<Place> FixCollector::linesOf(const Fix &fix) const
{
    QList<Place> places;
    for (const TextEdit &edit : fix.edits) {
        const File file = m_files.value(edit.path);
        const auto lineAt = [&](qsizetype at) {
            return static_cast<int>(std::ranges::upper_bound(file.lineStarts, at) - file.lineStarts.begin());
        };
        if (const Result<Replacement> found = locate(edit, file))
            places.append({edit.path, lineAt(found->start), lineAt(std::max(found->start, found->end - 1))});
    }
    return places;
}

QHash<QString, QByteArray> FixCollector::results() const
{
    QHash<QString, QByteArray> results;
    for (auto file = m_files.begin(); file != m_files.end(); ++file) {
        QList<Replacement> replacements = file->replacements;
        std::ranges::stable_sort(replacements, {},
                                 [](const Replacement &item) { return std::pair(item.start, item.end); });
        DecodedText edited = file->original;
        for (const Replacement &edit : std::views::reverse(replacements))
            edited.text.replace(edit.start, edit.end - edit.start, edit.text);
        results.insert(file.key(), encodeText(edited).value()); // load() and locate() have tried every part
    }
    return results;
}

} // namespace gavel
