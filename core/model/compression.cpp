// SPDX-License-Identifier: MIT
#include "model/compression.h"

#include <QtEndian>

#include <memory>
#include <utility>
#include <zlib.h>
#include <zstd.h>

namespace gavel {
namespace {

constexpr qsizetype lengthBytes = sizeof(quint32);

bool isZstandard(QByteArrayView stream)
{
    return stream.startsWith("\x28\xB5\x2F\xFD");
}

bool canHold(QByteArrayView stream, qsizetype length)
{
    constexpr qsizetype bestRatioOfZlib = 1100;
    constexpr qsizetype bestRatioOfZstandard = 33'000;
    return length <= stream.size() * (isZstandard(stream) ? bestRatioOfZstandard : bestRatioOfZlib);
}

bool fill(QByteArray &bytes, QByteArrayView stream)
{
    if (isZstandard(stream))
        return std::cmp_equal(ZSTD_decompress(bytes.data(), bytes.size(), stream.data(), stream.size()), bytes.size());
    uLongf size = bytes.size();
    return uncompress(reinterpret_cast<Bytef *>(bytes.data()), &size, reinterpret_cast<const Bytef *>(stream.data()),
                      stream.size())
               == Z_OK
           && std::cmp_equal(size, bytes.size());
}

} // namespace

Compressor::Compressor() : m_context(q_check_ptr(ZSTD_createCCtx()), ZSTD_freeCCtx), m_packed(lengthBytes, '\0')
{
    ZSTD_CCtx_setParameter(m_context.get(), ZSTD_c_compressionLevel, -1);
    ZSTD_CCtx_setParameter(m_context.get(), ZSTD_c_checksumFlag, 1);
}

void Compressor::feed(QByteArrayView piece, bool isLast)
{
    m_length += piece.size();
    ZSTD_inBuffer input{piece.data(), static_cast<size_t>(piece.size()), 0};
    for (size_t unflushed = 1; input.pos < input.size || (isLast && unflushed > 0);) {
        const auto written = static_cast<size_t>(m_packed.size());
        m_packed.resize(m_packed.size() + static_cast<qsizetype>(ZSTD_CStreamOutSize()));
        ZSTD_outBuffer output{m_packed.data(), static_cast<size_t>(m_packed.size()), written};
        unflushed = ZSTD_compressStream2(m_context.get(), &output, &input, isLast ? ZSTD_e_end : ZSTD_e_continue);
        if (ZSTD_isError(unflushed) != 0) // only memory can be lacking
            throw std::bad_alloc();
        m_packed.resize(static_cast<qsizetype>(output.pos));
    }
}

QByteArray Compressor::finish(QByteArrayView piece)
{
    feed(piece, true);
    qToBigEndian(static_cast<quint32>(m_length), m_packed.data());
    return std::move(m_packed);
}

QByteArray compressed(QByteArrayView bytes)
{
    return Compressor().finish(bytes);
}

qsizetype declaredLength(QByteArrayView packed)
{
    return packed.size() < lengthBytes ? 0 : qFromBigEndian<quint32>(packed.data());
}

std::optional<QByteArray> decompressed(QByteArrayView packed, qsizetype room)
{
    const qsizetype length = declaredLength(packed);
    if (packed.size() < lengthBytes || !canHold(packed.sliced(lengthBytes), length))
        return std::nullopt;
    if (length == 0)
        return QByteArray();
    QByteArray bytes(length + room, Qt::Uninitialized);
    bytes.resize(length);
    if (!fill(bytes, packed.sliced(lengthBytes)))
        return std::nullopt;
    return bytes;
}

} // namespace gavel
