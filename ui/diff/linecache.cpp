// SPDX-License-Identifier: MIT
#include "ui/diff/linecache.h"

#include "model/tr.h"

namespace gavel {
namespace {

constexpr qsizetype cachedLayouts = 1000;
constexpr qsizetype mostLinesAhead = 10'000;

const SourceText &versionOf(const SourcePair &text, Side side)
{
    return side == Side::Old ? text.before : text.after;
}

qint64 numberFor(Side side, int line, bool coloured = false)
{
    return 4LL * line + (side == Side::Old ? 2 : 0) + (coloured ? 1 : 0);
}

bool endsInCrlf(const SourceText &source, int line)
{
    return line <= source.crlf.size() && source.crlf.testBit(line - 1);
}

} // namespace

LineCache::LineCache(const DiffDocument &document, Highlighter &highlighter)
    : m_document(document), m_highlighter(highlighter), m_lines(cachedLayouts), m_changes(cachedLayouts),
      m_pairings(cachedLayouts)
{
}

const ShownLine *LineCache::line(int file, Side side, int number, const LinePart &part)
{
    const SourcePair *text = m_document.text(file);
    if (!text || number < 1 || number > versionOf(*text, side).lines.size())
        return nullptr;
    const SourceText &source = versionOf(*text, side);
    const QString &code = source.lines[number - 1];
    const auto keyFor = [&](bool coloured) {
        return std::pair(Key(m_document.rows().file(file).path(), numberFor(side, number, coloured)),
                         std::pair(qint64(part.range.start) << 32 | part.range.end,
                                   part.wrapped ? part.left + (part.row << 16) : -1));
    };
    if (const ShownLine *known = m_lines.object(keyFor(true)))
        return known;
    const std::optional<FileSpans> spans = m_highlighter.spansOf(source);
    m_lacksColour = m_lacksColour || !spans;
    const auto key = keyFor(spans.has_value());
    if (!m_lines.contains(key)) {
        ++m_built;
        m_lines.insert(key, new ShownLine(code, spans ? spans->value(number - 1) : LineSpans(), part));
    }
    return m_lines.object(key);
}

LineChanges LineCache::changes(int file, const DiffRow &row, Side side)
{
    const Key key(m_document.rows().file(file).path(), numberFor(side, row.line(side)));
    if (const LineChanges *known = m_changes.object(key))
        return *known;
    LineChanges found;
    if (const int partner = partnerOf(file, row, side); partner > 0) {
        const int oldLine = side == Side::Old ? row.oldLine : partner;
        const int newLine = side == Side::Old ? partner : row.newLine;
        const ChangedWords words =
            changedWords(m_document.line(file, Side::Old, oldLine), m_document.line(file, Side::New, newLine));
        found.words = side == Side::Old ? words.removed : words.added;
        const SourcePair &text = *m_document.text(file);
        if (endsInCrlf(text.before, oldLine) != endsInCrlf(text.after, newLine))
            found.lineEnd = endsInCrlf(versionOf(text, side), row.line(side)) ? u"CRLF"_s : u"LF"_s;
    }
    m_changes.insert(key, new LineChanges(found));
    return found;
}

void LineCache::colourAhead()
{
    if (std::exchange(m_lacksColour, false))
        return;
    for (const QString &path : m_document.expected()) {
        const int file = m_document.rows().fileIndex(path);
        const SourcePair *text = file < 0 ? nullptr : m_document.text(file);
        // One at a time, so that a file in view never waits long.
        if (text && text->before.lines.size() + text->after.lines.size() <= mostLinesAhead
            && (!m_highlighter.spansOf(text->after) || !m_highlighter.spansOf(text->before)))
            return;
    }
}

void LineCache::forgetChanges()
{
    m_changes.clear();
    m_pairings.clear();
}

int LineCache::partnerOf(int file, const DiffRow &row, Side side)
{
    const FileLayout &layout = m_document.rows().file(file);
    const Hunk &hunk = layout.entry.hunks[row.index];
    const bool isOld = side == Side::Old;
    const int offset = row.line(side) - (isOld ? hunk.oldStart : hunk.newStart);
    const int otherStart = isOld ? hunk.newStart : hunk.oldStart;
    if (hunk.oldCount == 0 || hunk.newCount == 0)
        return 0;
    if (qint64(hunk.oldCount) * hunk.newCount > qint64(mostLinesToPair) * mostLinesToPair)
        return offset < std::min(hunk.oldCount, hunk.newCount) ? otherStart + offset : 0;

    const Key key(layout.path(), row.index);
    if (!m_pairings.contains(key)) {
        const SourcePair &text = *m_document.text(file);
        m_pairings.insert(key, new QList<int>(pairLines(text.before.lines.mid(hunk.oldStart - 1, hunk.oldCount),
                                                        text.after.lines.mid(hunk.newStart - 1, hunk.newCount))));
    }
    const QList<int> &partners = *m_pairings.object(key);
    const int partner = isOld ? partners.value(offset, -1) : static_cast<int>(partners.indexOf(offset));
    return partner < 0 ? 0 : otherStart + partner;
}

} // namespace gavel
