// SPDX-License-Identifier: MIT
#include "model/jsonwriter.h"

#include <QJsonArray>
#include <QJsonObject>
#include <QLocale>

#include <algorithm>
#include <charconv>
#include <utility>

namespace gavel {
namespace {

char *writeEscape(char *out, char16_t unit)
{
    constexpr std::string_view escaped = "\"\\\b\f\n\r\t";
    constexpr std::string_view letters = "\"\\bfnrt";
    constexpr std::string_view digits = "0123456789abcdef";
    *out++ = '\\';
    if (const size_t index = escaped.find(static_cast<char>(unit)); index != std::string_view::npos) {
        *out++ = letters[index];
        return out;
    }
    return std::ranges::copy(std::array{'u', '0', '0', digits[unit >> 4], digits[unit & 0xF]}, out).out;
}

char *writeUtf8(char *out, char32_t point)
{
    constexpr std::array<char32_t, 4> leads{0, 0xC0, 0xE0, 0xF0};
    int following = 1 + (point >= 0x800 ? 1 : 0) + (point >= 0x10000 ? 1 : 0);
    *out++ = static_cast<char>(leads[following] | point >> (6 * following));
    while (following-- > 0)
        *out++ = static_cast<char>(0x80 | (point >> (6 * following) & 0x3F));
    return out;
}

constexpr bool isPlain(char16_t unit)
{
    return unit >= u' ' && unit < 0x80 && unit != u'"' && unit != u'\\';
}

constexpr qsizetype blockSize = 8;

/// Copies a block, and gives whether that was right. It has no branch, so the compiler does it in one step.
bool copyPlainBlock(const char16_t *units, char *out)
{
    std::array<char, blockSize> bytes{};
    char16_t needsMore = 0;
    for (size_t index = 0; index < bytes.size(); ++index) {
        const char16_t unit = units[index];
        bytes[index] = static_cast<char>(unit);
        needsMore |= static_cast<char16_t>(char16_t(unit - u' ') >= 0x60) | static_cast<char16_t>(unit == u'"')
                     | static_cast<char16_t>(unit == u'\\');
    }
    std::memcpy(out, bytes.data(), bytes.size());
    return needsMore == 0;
}

} // namespace

void JsonWriter::text(QStringView text)
{
    constexpr qsizetype longestEscape = 6;
    beginItem();
    makeRoom(text.size() * longestEscape + 2);
    char *out = m_next;
    *out++ = '"';
    const char16_t *at = text.utf16();
    const char16_t *const end = at + text.size();
    while (at != end) {
        for (; end - at >= blockSize && copyPlainBlock(at, out); at += blockSize)
            out += blockSize;
        for (; at != end && isPlain(*at); ++at)
            *out++ = static_cast<char>(*at);
        if (at == end)
            break;
        const char16_t unit = *at++;
        if (unit < 0x80)
            out = writeEscape(out, unit);
        else if (QChar::isHighSurrogate(unit) && at != end && QChar::isLowSurrogate(*at))
            out = writeUtf8(out, QChar::surrogateToUcs4(unit, *at++));
        else
            out = writeUtf8(out, QChar::isSurrogate(unit) ? u'\uFFFD' : unit);
    }
    *out++ = '"';
    m_next = out;
}

void JsonWriter::textOrNull(QStringView text)
{
    if (text.isEmpty())
        null();
    else
        this->text(text);
}

void JsonWriter::number(qint64 number)
{
    std::array<char, 24> digits{};
    literal({digits.data(), std::to_chars(digits.data(), &digits.back(), number).ptr});
}

void JsonWriter::value(const QJsonValue &value)
{
    if (value.isObject()) {
        const QJsonObject object = value.toObject();
        beginObject();
        for (auto member = object.begin(); member != object.end(); ++member) {
            text(member.key());
            endKey();
            this->value(member.value());
        }
        endObject();
    } else if (value.isArray()) {
        const QJsonArray array = value.toArray();
        beginArray();
        for (const auto &item : array)
            this->value(item);
        endArray();
    } else if (value.isString()) {
        text(value.toString());
    } else if (value.isBool()) {
        flag(value.toBool());
    } else if (!value.isDouble()) {
        null();
    } else if (static_cast<double>(value.toInteger()) == value.toDouble()) {
        number(value.toInteger());
    } else {
        literal(QByteArray::number(value.toDouble(), 'g', QLocale::FloatingPointShortest).constData());
    }
}

void JsonWriter::open(char bracket)
{
    literal({&bracket, 1});
    ++m_depth;
    m_hasItems = false;
}

void JsonWriter::close(char bracket)
{
    --m_depth;
    if (m_isIndented)
        breakLine();
    append({&bracket, 1});
    m_hasItems = true;
}

void JsonWriter::breakLine()
{
    const qsizetype spaces = qsizetype{4} * m_depth;
    makeRoom(1 + spaces);
    *m_next = '\n';
    m_next = std::fill_n(m_next + 1, spaces, ' ');
}

void JsonWriter::expect(qsizetype bytes)
{
    makeRoom(bytes);
}

void JsonWriter::grow(qsizetype more)
{
    const qsizetype used = written().size();
    m_bytes.resize(std::max(used + more, 2 * m_bytes.size()));
    m_next = m_bytes.data() + used;
    m_end = m_bytes.data() + m_bytes.size();
}

} // namespace gavel
