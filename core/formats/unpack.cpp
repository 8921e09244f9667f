// SPDX-License-Identifier: MIT
#include "formats/unpack.h"

#include "formats/reviewfilecodec.h"
#include "model/limits.h"
#include "model/text.h"
#include "model/tr.h"

#include <QRegularExpression>
#include <QScopeGuard>
#include <QStringDecoder>

#include <simdjson.h>
#include <zlib.h>

namespace gavel::formats {
namespace {

Result<QByteArray> gunzip(const QByteArray &bytes)
{
    constexpr int gzipWindow = MAX_WBITS + 16;
    constexpr qsizetype step = qsizetype{256} * 1024;
    z_stream stream{};
    int status = inflateInit2(&stream, gzipWindow);
    const auto release = qScopeGuard([&stream] { inflateEnd(&stream); });
    stream.next_in = reinterpret_cast<const Bytef *>(bytes.constData());
    stream.avail_in = static_cast<uInt>(bytes.size());
    QByteArray unpacked;
    QByteArray chunk(step, Qt::Uninitialized);
    while (status == Z_OK) {
        stream.next_out = reinterpret_cast<Bytef *>(chunk.data());
        stream.avail_out = step;
        status = inflate(&stream, Z_NO_FLUSH);
        const qsizetype produced = step - stream.avail_out;
        const qint64 limit = limits::unpackedReportBytes(bytes.size() - stream.avail_in);
        if (unpacked.size() + produced > limit) {
            return fail(Tr::tr("The compressed file holds more than %1 MB.").arg(limit / limits::megabyte),
                        Tr::tr("Unpack it yourself, or split the report."));
        }
        unpacked.append(chunk.constData(), produced);
        if (status == Z_STREAM_END && stream.avail_in > 0 && *stream.next_in != 0)
            status = inflateReset(&stream); // gzip files may be joined end to end
    }
    if (status != Z_STREAM_END)
        return fail(Tr::tr("The compressed file is damaged or cut short."), Tr::tr("Fetch or save it again."));
    return unpacked;
}

/// Text that is not Unicode mostly comes from Windows, whose dashes and quotes are control characters in Latin-1.
QString decodeSaved(const QByteArray &bytes)
{
    const DecodedText decoded = decodeText(bytes);
    QStringDecoder windows("windows-1252");
    return decoded.encoding == Encoding::Latin1 && windows.isValid() ? windows.decode(bytes) : decoded.text;
}

} // namespace

Result<QByteArray> unpackText(const QByteArray &bytes)
{
    GAVEL_LET(const QByteArray plain, bytes.startsWith("\x1F\x8B") ? gunzip(bytes) : bytes);
    if (plain.startsWith(reviewFileMagic) && looksBinary(plain))
        return fail(Tr::tr("The file is a whole review, not a report."), Tr::tr("Take it in with gavel import."));
    constexpr qsizetype strayZeros = 4; // some exports pad their text with them
    if ((looksBinary(plain) && plain.count('\0') > strayZeros) || plain.startsWith("%PDF-"))
        return fail(Tr::tr("The file is not text."), Tr::tr("Give the report itself, not an archive or a document."));
    // Nearly every large report is UTF-8 already, and is not copied.
    if (!plain.left(64).contains('\0') && simdjson::validate_utf8(plain.constData(), plain.size()))
        return plain.startsWith("\xEF\xBB\xBF") ? plain.sliced(3) : plain;
    return decodeSaved(plain).toUtf8();
}

QString cleanText(const QByteArray &utf8)
{
    static const QRegularExpression lineEnd(u"\r+\n|\r"_s);
    static const QRegularExpression noise(uR"((?m)\x1B\[[0-9;]*[A-Za-z]|^\d{4}-\d\d-\d\dT[\d:.]+Z |[\x{FEFF}\x00])"_s);
    return QString::fromUtf8(utf8).replace(lineEnd, u"\n"_s).remove(noise);
}

} // namespace gavel::formats
