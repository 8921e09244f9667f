// SPDX-License-Identifier: MIT
#pragma once

#include <QDataStream>

/// What the window and gavel-highlight say to each other. This header must also compile with Qt 5.
///
/// Each message is one QByteArray in a QDataStream. A request holds a path and a QStringList of lines; its reply holds,
/// for each line, a count and that many spans.
namespace gavel {

inline constexpr QDataStream::Version highlightStreamVersion = QDataStream::Qt_5_15;

enum class SyntaxStyle : quint8 { Plain, Keyword, Type, Function, String, Number, Comment };

/// Part of a line, in UTF-16 units.
struct SyntaxSpan {
    qint32 start = 0;
    qint32 length = 0;
    SyntaxStyle style = SyntaxStyle::Plain;
};

inline QDataStream &operator<<(QDataStream &stream, const SyntaxSpan &span)
{
    return stream << span.start << span.length << span.style;
}

inline QDataStream &operator>>(QDataStream &stream, SyntaxSpan &span)
{
    return stream >> span.start >> span.length >> span.style;
}

} // namespace gavel
