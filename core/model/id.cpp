// SPDX-License-Identifier: MIT
#include "model/id.h"

#include "model/sha256.h"

#include <QRegularExpression>

#include <array>
#include <charconv>

namespace gavel {
namespace {

/// Each part is its length in UTF-8, a colon, and its text.
QString digitsOfParts(const QStringList &parts, qsizetype count)
{
    Sha256 hash;
    for (const QString &part : parts) {
        const QByteArray bytes = part.toUtf8();
        std::array<char, 24> length{};
        char *end = std::to_chars(length.data(), &length.back(), bytes.size()).ptr;
        *end = ':';
        hash.add({length.data(), end + 1});
        hash.add(bytes);
    }
    return hash.firstDigits(count);
}

} // namespace

bool isWholeObjectId(const QString &text)
{
    static const QRegularExpression whole(QStringLiteral("\\A([0-9a-f]{40}|[0-9a-f]{64})\\z"));
    return text.contains(whole);
}

ContentHash hashOf(const QByteArray &bytes)
{
    Sha256 hash;
    hash.add(bytes);
    return {hash.firstDigits()};
}

QString hashOfParts(const QStringList &parts)
{
    return digitsOfParts(parts, Sha256::allDigits);
}

QString shortHashOfParts(const QStringList &parts)
{
    constexpr qsizetype shortDigits = 12;
    return digitsOfParts(parts, shortDigits);
}

} // namespace gavel
