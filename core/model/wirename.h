// SPDX-License-Identifier: MIT
#pragma once

#include <QString>
#include <QStringList>

#include <array>
#include <optional>

namespace gavel {

/// An enum that is stored, printed as JSON or typed by users declares `wireNames(E)`: its values' names, in order.
/// These names are never translated and never change.
template <class E>
concept WireEnum = requires(E value) { wireNames(value); };

template <WireEnum E>
[[nodiscard]] QString wireName(E value)
{
    return QString::fromLatin1(wireNames(value).at(static_cast<std::size_t>(value)));
}

template <WireEnum E>
[[nodiscard]] std::optional<E> fromWireName(QStringView name)
{
    constexpr auto names = wireNames(E{});
    for (std::size_t index = 0; index < names.size(); ++index) {
        if (name == QLatin1StringView(names[index]))
            return static_cast<E>(index);
    }
    return std::nullopt;
}

template <WireEnum E>
[[nodiscard]] QStringList allWireNames()
{
    QStringList all;
    for (const char *name : wireNames(E{}))
        all.append(QString::fromLatin1(name));
    return all;
}

/// As the protocols spell it: "NEEDS_REVISION".
template <WireEnum E>
QString upperWireName(E value)
{
    return wireName(value).toUpper().replace(u'-', u'_');
}

/// `words` follows the enum's order, and the compiler checks that there is one for each value.
template <WireEnum E, class... Words>
QString wordFor(E value, const Words &...words)
{
    static_assert(sizeof...(words) == wireNames(E{}).size());
    return std::array{words...}.at(static_cast<std::size_t>(value));
}

} // namespace gavel
