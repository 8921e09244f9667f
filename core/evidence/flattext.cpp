// SPDX-License-Identifier: MIT
#include "evidence/flattext.h"

#include <algorithm>
#include <array>
#include <utility>

namespace gavel::evidence {
namespace {

constexpr char16_t firstNonAscii = 0x80;
constexpr char16_t gap = u' ';

constexpr auto wordUnits = [] {
    std::array<bool, firstNonAscii> table{};
    for (size_t unit = 0; unit < table.size(); ++unit)
        table[unit] = isWordByte(static_cast<char>(unit));
    return table;
}();

char16_t seenAsCode(char16_t unit)
{
    switch (unit) {
    case u',': return gap;
    case u'\'':
    case u'\u2018':
    case u'\u2019':
    case u'\u201C':
    case u'\u201D': return u'"';
    case u'\u2013':
    case u'\u2014':
    case u'\u2212': return u'-';
    default: return unit;
    }
}

char16_t seenLeniently(Leniency leniency, QChar character)
{
    const char16_t unit = character.unicode();
    if (unit >= firstNonAscii && (character.isSpace() || character.category() == QChar::Other_Format))
        return gap;
    if (leniency == Leniency::Words)
        return character.isLetterOrNumber() ? character.toCaseFolded().unicode() : gap;
    return leniency == Leniency::Code ? seenAsCode(unit) : unit;
}

inline char16_t seenThrough(Leniency leniency, QChar character)
{
    const char16_t unit = std::max(character.unicode(), gap);
    return unit == gap || (leniency == Leniency::Exact && unit < firstNonAscii) ? unit
                                                                                : seenLeniently(leniency, character);
}

void appendFlat(std::string &flat, QStringView text, Leniency leniency)
{
    if (leniency == Leniency::Code && text.trimmed().endsWith(u'\\'))
        text = text.trimmed().chopped(1);
    const auto *indented = std::ranges::find_if(text, [](QChar character) { return character != gap; });
    text = QStringView(indented, text.end());
    constexpr size_t mostBytesOfUnit = 3;
    const size_t known = flat.size();
    flat.resize(known + mostBytesOfUnit * text.size());
    char *const start = flat.data();
    char *out = start + known;
    bool afterGap = true;
    bool afterWord = known > 0 && isWordByte(out[-1]);
    for (qsizetype index = 0; index < text.size(); ++index) {
        const char16_t unit = seenThrough(leniency, text[index]);
        if (unit >= firstNonAscii) {
            const bool isPair = QChar::isHighSurrogate(unit) && index + 1 < text.size();
            const QByteArray bytes = (isPair ? text.sliced(index++, 2) : QStringView(&unit, 1)).toUtf8();
            out = std::ranges::copy(bytes, out).out;
            afterGap = afterWord = false;
            continue;
        }
        // Each byte is written, and then kept or not: no processor can guess where words end.
        const bool isWord = wordUnits[unit];
        const bool isGap = unit == gap;
        *out = ' ';
        out += int{afterGap} & int{afterWord} & int{isWord};
        *out = static_cast<char>(unit);
        out += int{!isGap};
        afterWord = (int{isWord} | (int{isGap} & int{afterWord})) != 0;
        afterGap = isGap;
    }
    flat.resize(out - start);
}

} // namespace

int LineRange::distanceTo(LineRange other) const
{
    return std::max({0, first - other.last, other.first - last});
}

std::string flatten(QStringView text, Leniency leniency)
{
    std::string flat;
    appendFlat(flat, text, leniency);
    return flat;
}

void FlatText::reserve(size_t bytes, size_t lines)
{
    m_text.reserve(bytes);
    m_starts.reserve(lines);
}

void FlatText::appendLine(QStringView line, Leniency leniency)
{
    const size_t start = m_text.size();
    appendFlat(m_text, line, leniency);
    m_starts.push_back(start);
}

std::string_view FlatText::text(LineRange lines) const
{
    const size_t start = startOf(lines.first);
    const std::string_view part = text().substr(start, startOf(lines.last + 1) - start);
    return part.starts_with(' ') ? part.substr(1) : part;
}

size_t FlatText::startOf(int line) const
{
    if (line < 1)
        return 0;
    return std::cmp_greater(line, m_starts.size()) ? m_text.size() : m_starts[line - 1];
}

int FlatText::lineAt(size_t offset) const
{
    return static_cast<int>(std::ranges::upper_bound(m_starts, offset) - m_starts.begin());
}

bool FlatText::startsLine(size_t offset) const
{
    const size_t start = startOf(lineAt(offset));
    return offset == start || (offset == start + 1 && m_text[start] == ' ');
}

bool FlatText::endsLine(size_t offset) const
{
    const size_t end = offset == 0 ? 0 : startOf(lineAt(offset - 1) + 1);
    return text().substr(offset, end - offset).find_first_not_of(";{") == std::string_view::npos;
}

bool FlatText::splitsWord(size_t offset) const
{
    return offset > 0 && offset < m_text.size() && isWordByte(m_text[offset - 1]) && isWordByte(m_text[offset]);
}

} // namespace gavel::evidence
