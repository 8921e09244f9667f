// SPDX-License-Identifier: MIT
#include "model/text.h"

#include <QStringDecoder>
#include <QStringEncoder>

#include <algorithm>

namespace gavel {
namespace {

constexpr qsizetype sniffedBytes = 8000;
constexpr char16_t byteOrderMark = 0xFEFF;

QStringConverter::Encoding converterFor(Encoding encoding)
{
    switch (encoding) {
    case Encoding::Utf16LE: return QStringConverter::Utf16LE;
    case Encoding::Utf16BE: return QStringConverter::Utf16BE;
    case Encoding::Latin1: return QStringConverter::Latin1;
    case Encoding::Utf8: break;
    }
    return QStringConverter::Utf8;
}

/// Without a mark, UTF-16 shows by zero bytes in most of one half of its pairs and in almost none of the other.
std::optional<Encoding> wideEncoding(const QByteArray &bytes)
{
    if (bytes.startsWith("\xFF\xFE"))
        return Encoding::Utf16LE;
    if (bytes.startsWith("\xFE\xFF"))
        return Encoding::Utf16BE;
    const qsizetype pairs = std::min(bytes.size(), sniffedBytes) / 2;
    if (!QByteArrayView(bytes).first(2 * pairs).contains('\0'))
        return std::nullopt;
    qsizetype zeroFirst = 0;
    qsizetype zeroSecond = 0;
    for (qsizetype pair = 0; pair < pairs; ++pair) {
        zeroFirst += bytes[2 * pair] == 0 ? 1 : 0;
        zeroSecond += bytes[2 * pair + 1] == 0 ? 1 : 0;
    }
    if (pairs < 2 || std::max(zeroFirst, zeroSecond) * 2 <= pairs || std::min(zeroFirst, zeroSecond) * 50 > pairs)
        return std::nullopt;
    return zeroSecond > zeroFirst ? Encoding::Utf16LE : Encoding::Utf16BE;
}

bool isHidden(QChar character)
{
    const char16_t unit = character.unicode();
    if (unit == u'\n' || unit == u'\t')
        return false;
    return character.category() == QChar::Other_Control || unit == 0x061C || unit == 0x200E || unit == 0x200F
           || (unit >= 0x2028 && unit <= 0x202E) || (unit >= 0x2066 && unit <= 0x2069);
}

} // namespace

DecodedText decodeText(const QByteArray &bytes)
{
    DecodedText decoded{.encoding = wideEncoding(bytes).value_or(Encoding::Utf8)};
    QStringDecoder decoder(converterFor(decoded.encoding),
                           QStringConverter::Flag::Stateless | QStringConverter::Flag::ConvertInitialBom);
    decoded.text = decoder.decode(bytes);
    if (decoded.encoding == Encoding::Utf8 && decoder.hasError() && !decoded.text.startsWith(byteOrderMark))
        return {.text = QString::fromLatin1(bytes), .encoding = Encoding::Latin1};
    decoded.hasByteOrderMark = decoded.text.startsWith(byteOrderMark);
    if (decoded.hasByteOrderMark)
        decoded.text.remove(0, 1);
    return decoded;
}

std::optional<QByteArray> encodeText(const DecodedText &decoded)
{
    QStringEncoder encoder(converterFor(decoded.encoding));
    const QString marked = decoded.hasByteOrderMark ? QChar(byteOrderMark) + decoded.text : decoded.text;
    QByteArray bytes = encoder.encode(marked);
    if (encoder.hasError())
        return std::nullopt;
    return bytes;
}

bool looksBinary(const QByteArray &bytes)
{
    return bytes.left(sniffedBytes).contains('\0') && !wideEncoding(bytes);
}

QByteArray asUtf8(const QByteArray &bytes)
{
    const bool isAlready = !wideEncoding(bytes) && !bytes.startsWith("\xEF\xBB\xBF") && bytes.isValidUtf8();
    return isAlready ? bytes : decodeText(bytes).text.toUtf8();
}

int lineCountOf(const QByteArray &bytes)
{
    const QByteArray text = wideEncoding(bytes) ? asUtf8(bytes) : bytes;
    int lines = 0;
    for (qsizetype start = 0; start < text.size(); ++lines) {
        const qsizetype end = text.indexOf('\n', start);
        start = end < 0 ? text.size() : end + 1;
    }
    return lines;
}

QStringList splitLines(const QString &text)
{
    QStringList lines = text.split(u'\n');
    if (lines.constLast().isEmpty())
        lines.removeLast();
    for (QString &line : lines) {
        if (line.endsWith(u'\r'))
            line.chop(1);
    }
    return lines;
}

QString visibleText(const QString &text)
{
    if (std::ranges::none_of(text, isHidden))
        return text;
    QString visible;
    for (const QChar character : text) {
        if (isHidden(character))
            visible += QString::asprintf("<U+%04X>", static_cast<unsigned>(character.unicode()));
        else
            visible += character;
    }
    return visible;
}

} // namespace gavel
