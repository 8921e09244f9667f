// SPDX-License-Identifier: MIT
#pragma once

#include <QByteArray>
#include <QString>
#include <QStringList>

#include <optional>

namespace gavel {

enum class Encoding { Utf8, Utf16LE, Utf16BE, Latin1 };

/// A file's text without its byte order mark, with what is needed to write it back. Line ends are untouched.
struct DecodedText {
    QString text;
    Encoding encoding = Encoding::Utf8;
    bool hasByteOrderMark = false;
};

/// Reads UTF-8 and UTF-16, with or without a mark; anything else is taken as Latin-1, which loses no byte.
[[nodiscard]] DecodedText decodeText(const QByteArray &bytes);
/// Empty if the text has a character that its encoding lacks.
[[nodiscard]] std::optional<QByteArray> encodeText(const DecodedText &decoded);
/// True for content that is text in none of those encodings.
[[nodiscard]] bool looksBinary(const QByteArray &bytes);

/// A file's text in UTF-8, without a byte order mark.
[[nodiscard]] QByteArray asUtf8(const QByteArray &bytes);
/// The last line counts even if it has no end.
[[nodiscard]] int lineCountOf(const QByteArray &bytes);

/// Lines as git counts them, without their LF or CRLF. A final newline starts no further line.
[[nodiscard]] QStringList splitLines(const QString &text);

/// Spells out control and bidirectional characters as `<U+202E>`, so that untrusted text cannot hide or reorder
/// anything on a screen or terminal. Newlines and tabs stay.
[[nodiscard]] QString visibleText(const QString &text);

} // namespace gavel
