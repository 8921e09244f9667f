// SPDX-License-Identifier: MIT
#include "workflow/panels/material.h"

#include "model/text.h"
#include "model/tr.h"
#include "model/usage.h"

#include <QRegularExpression>
#include <QSet>

#include <algorithm>

namespace gavel {
namespace {

constexpr int longestWholeFile = 400;
constexpr int longestWholeFunction = 200;
constexpr int contextLines = 25;
constexpr int patchContextLines = 3;
constexpr qsizetype longestRow = 500;

struct Row {
    QString text;
    int line = 0; ///< where it is on the new side
};

/// A model may take any of these for the end of a line, and what follows for text outside the gutter.
QString onOneLine(QString text)
{
    static const QRegularExpression breaks(uR"([\n\r\x0B\f\x{85}\x{2028}\x{2029}])"_s);
    return text.replace(breaks, u" "_s);
}

void addLine(QList<Row> &rows, QChar mark, int number, const QString &text, int line)
{
    qsizetype from = 0;
    do {
        const qsizetype end = from + longestRow;
        const qsizetype length = longestRow + (end < text.size() && text[end].isLowSurrogate() ? 1 : 0);
        rows.append({(from == 0 ? mark : u'~') + QString::number(number).rightJustified(5) + u" | "_s
                         + onOneLine(text.mid(from, length)) + u'\n',
                     line});
        from += length;
    } while (from < text.size());
}

/// By line of the new side, counting from 1.
std::vector<bool> shownLines(const ChangedFile &file, int count, bool onlyPatchIsKnown)
{
    std::vector<bool> shown(count + 1, count <= longestWholeFile && !onlyPatchIsKnown);
    const auto show = [&](int first, int last) {
        for (int line = std::max(first, 1); line <= std::min(last, count); ++line)
            shown[line] = true;
    };
    const int margin = onlyPatchIsKnown ? patchContextLines : contextLines;
    for (const Hunk &hunk : file.hunks) {
        show(hunk.newStart - margin, hunk.newStart + hunk.newCount - 1 + margin);
        const Function *function = onlyPatchIsKnown ? nullptr : file.functionAt(hunk.newStart);
        if (function && function->endLine - function->line < longestWholeFunction)
            show(function->line, function->endLine);
    }
    return shown;
}

QList<Row> rowsOf(const Subject &subject, const ChangedFile &file)
{
    if (file.hunks.isEmpty())
        return {};
    const QStringList before = subject.lines(file, Side::Old);
    const QStringList after = subject.lines(file, Side::New);
    const auto count = static_cast<int>(after.size());
    const std::vector<bool> shown = shownLines(file, count, subject.review().snapshot.partial);
    QList<Row> rows;
    auto hunk = file.hunks.begin();
    int addedUntil = 0;
    for (int line = 1; line <= count + 1; ++line) {
        for (; hunk != file.hunks.end() && hunk->newStart <= line; ++hunk) {
            for (int old = hunk->oldStart; old < hunk->oldStart + hunk->oldCount; ++old)
                addLine(rows, u'-', old, before.value(old - 1), line);
            addedUntil = subject.isDocument() ? 0 : hunk->newStart + hunk->newCount;
        }
        if (line <= count && shown[line])
            addLine(rows, line < addedUntil ? u'+' : u' ', line, after[line - 1], line);
        else if (line <= count && (line == 1 || shown[line - 1]))
            rows.append({u"(unchanged lines from %1 on are not shown)\n"_s.arg(line), line});
    }
    return rows;
}

/// Drops the rows that are farthest from the line until the rest fit.
void narrow(QList<Row> &rows, int line, qint64 tokens)
{
    for (const Row &row : std::as_const(rows))
        tokens -= estimateTokens(row.text);
    while (tokens < 0 && rows.size() > 1) {
        const bool firstIsFarther = line - rows.first().line > rows.last().line - line;
        tokens += estimateTokens((firstIsFarther ? rows.takeFirst() : rows.takeLast()).text);
    }
}

QString titleOf(const ChangedFile &file, bool isDocument)
{
    const QString status =
        file.status == FileStatus::Renamed ? u"renamed from "_s + file.oldPath : wireName(file.status);
    return onOneLine(isDocument ? file.path : u"%1 (%2)"_s.arg(file.path, status));
}

/// The lines that fit into `tokens`, and then how many do not.
QString asManyAsFit(const QStringList &lines, qint64 tokens)
{
    qsizetype fitting = 0;
    while (fitting < lines.size() && (tokens -= estimateTokens(lines[fitting]) + 2) >= 0)
        ++fitting;
    QString text = behindGutter(lines.first(fitting).join(u'\n'));
    if (fitting < lines.size())
        text += u"(%1 more lines are not shown)\n"_s.arg(lines.size() - fitting);
    return text;
}

QString overviewOf(const Subject &subject, qint64 tokens)
{
    if (subject.isDocument())
        return {};
    QStringList files;
    for (const ChangedFile &file : subject.review().change.files)
        files.append(
            u"%1, +%2 -%3"_s.arg(titleOf(file, false), QString::number(file.added()), QString::number(file.removed())));
    QString text;
    if (!subject.description().isEmpty())
        text = u"\n## What its commits say\n\n"_s + asManyAsFit(splitLines(subject.description()), tokens / 2);
    return text + u"\n## All files of the change\n\n"_s + asManyAsFit(files, tokens / 2);
}

/// Fills parts one after the other.
class Packer {
public:
    explicit Packer(qint64 tokens) : m_tokens(tokens) {}

    void add(const QString &path, const QString &title, const QList<Row> &rows)
    {
        const QString heading = u"\n## FILE %1\n\n"_s.arg(title);
        qint64 size = estimateTokens(heading);
        for (const Row &row : rows)
            size += estimateTokens(row.text);
        if (m_parts.isEmpty() || size > m_room)
            startPart();
        startSpan(path, heading, rows.value(0).line);
        for (const Row &row : rows) {
            if (estimateTokens(row.text) > m_room) {
                m_parts.last().text += u"(the file goes on in the next part)\n"_s;
                startPart();
                startSpan(path, heading + u"(it starts in an earlier part)\n"_s, row.line);
            }
            write(row.text);
            m_parts.last().spans.last().endLine = row.line;
        }
    }

    [[nodiscard]] QList<Portion> parts() const { return m_parts; }

private:
    void startPart()
    {
        m_parts.append(Portion());
        m_room = m_tokens;
    }

    void startSpan(const QString &path, const QString &heading, int line)
    {
        m_parts.last().spans.append({path, line, line});
        write(heading);
    }

    void write(const QString &text)
    {
        m_parts.last().text += text;
        m_room -= estimateTokens(text);
    }

    qint64 m_tokens;
    qint64 m_room = 0;
    QList<Portion> m_parts;
};

} // namespace

QStringList Portion::paths() const
{
    QStringList names;
    for (const Place &span : spans)
        names.append(span.path);
    return names;
}

QList<Portion> partsOf(const Subject &subject, const QStringList &paths, qint64 tokens)
{
    constexpr int overviewShare = 6;
    const QString overview = overviewOf(subject, tokens / overviewShare);
    Packer packer(tokens - estimateTokens(overview));
    for (const QString &path : paths) {
        const ChangedFile &file = *subject.review().change.find(path);
        packer.add(path, titleOf(file, subject.isDocument()), rowsOf(subject, file));
    }
    QList<Portion> parts = packer.parts();
    for (qsizetype index = 0; index < parts.size(); ++index) {
        const QString which = parts.size() > 1 ? u", part %1 of %2"_s.arg(index + 1).arg(parts.size()) : QString();
        parts[index].text =
            u"# The material"_s + which + u'\n' + overview + parts[index].text + u"\nThe material ends here."_s;
    }
    return parts;
}

qsizetype partShowing(const QList<Portion> &parts, const QString &path, int line)
{
    std::optional<qsizetype> withFile;
    for (qsizetype index = 0; index < parts.size(); ++index) {
        for (const Place &span : parts[index].spans) {
            if (span.path == path && span.line <= line && line <= span.endLine)
                return index;
            if (span.path == path && !withFile)
                withFile = index;
        }
    }
    return withFile.value_or(0);
}

QString codeAround(const Subject &subject, const Anchor &place, qint64 tokens)
{
    const ChangedFile *changed = subject.review().change.find(place.path);
    const ChangedFile file = changed ? *changed : ChangedFile{.path = place.path, .oldPath = place.path};
    const QStringList lines = subject.lines(file, place.side);
    int first = place.line - contextLines;
    int last = std::clamp(place.endLine, place.line, place.line + longestWholeFunction) + contextLines;
    const Function *function = place.side == Side::New ? file.functionAt(place.line) : nullptr;
    if (function && function->endLine - function->line < longestWholeFunction) {
        first = std::min(first, function->line);
        last = std::max(last, function->endLine);
    }
    const bool isOld = place.side == Side::Old;
    const auto isChanged = [&](int line) {
        return std::ranges::any_of(file.hunks, [&](const Hunk &hunk) {
            const int offset = line - (isOld ? hunk.oldStart : hunk.newStart);
            return offset >= 0 && offset < (isOld ? hunk.oldCount : hunk.newCount);
        });
    };
    const QChar mark = isOld ? u'-' : u'+';
    QList<Row> rows;
    for (int line = std::max(first, 1); line <= last && line <= lines.size(); ++line)
        addLine(rows, isChanged(line) ? mark : u' ', line, lines[line - 1], line);
    narrow(rows, place.line, tokens);
    QString text = u"\n## FILE %1 (an excerpt%2)\n\n"_s.arg(onOneLine(place.path),
                                                            isOld ? u", from before the change"_s : QString());
    for (const Row &row : std::as_const(rows))
        text += row.text;
    return rows.isEmpty() ? QString() : text;
}

bool isShownWhole(const Subject &subject, const QString &path)
{
    const ChangedFile *file = subject.review().change.find(path);
    return file && !file->hunks.isEmpty() && subject.lines(*file, Side::New).size() <= longestWholeFile;
}

QString behindGutter(const QString &text)
{
    QString guttered;
    for (const QString &line : splitLines(text))
        guttered += u"| "_s + onOneLine(line) + u'\n';
    return guttered;
}

} // namespace gavel
