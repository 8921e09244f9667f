// SPDX-License-Identifier: MIT
#pragma once

#include <QByteArray>

#include <memory>
#include <optional>

struct ZSTD_CCtx_s;

/// Compressed bytes start with their length, in four bytes, big-endian. A zlib stream follows, as qCompress() writes
/// it, or a Zstandard frame.
namespace gavel {

/// With Zstandard, which is five times quicker than zlib. What other programs must read takes qCompress().
[[nodiscard]] QByteArray compressed(QByteArrayView bytes);

/// The same, piece by piece.
class Compressor {
public:
    Compressor();

    void add(QByteArrayView piece) { feed(piece, false); }
    /// Adds the last piece, and ends the compressor's use.
    [[nodiscard]] QByteArray finish(QByteArrayView piece);

private:
    void feed(QByteArrayView piece, bool isLast);

    std::unique_ptr<ZSTD_CCtx_s, size_t (*)(ZSTD_CCtx_s *)> m_context;
    QByteArray m_packed;
    qsizetype m_length = 0;
};

/// What the bytes say that they hold. 0 if they are too short to say.
[[nodiscard]] qsizetype declaredLength(QByteArrayView packed);

/// Unlike qUncompress(), this never makes more than the declared length. Empty if the bytes are damaged. `room` is kept
/// free behind the result.
[[nodiscard]] std::optional<QByteArray> decompressed(QByteArrayView packed, qsizetype room = 0);

} // namespace gavel
