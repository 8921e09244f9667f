// SPDX-License-Identifier: MIT
#pragma once

#include "model/id.h"
#include "model/rare.h"
#include "model/wirename.h"

#include <QDateTime>
#include <QJsonArray>
#include <QJsonObject>
#include <QMap>

#include <concepts>

/// Writes and reads as JSON any struct that has a `fields()` in store/fields.h. Empty values are left out, and a field
/// that is missing keeps its default, so fields can be added without a migration.
namespace gavel::codec {

template <class T, template <class...> class Template>
inline constexpr bool isInstanceOf = false;
template <template <class...> class Template, class... Arguments>
inline constexpr bool isInstanceOf<Template<Arguments...>, Template> = true;
template <class T>
inline constexpr bool isOptional = isInstanceOf<T, std::optional> || isInstanceOf<T, Rare>;

template <class T>
QJsonValue encode(const T &value);
template <class T>
bool decode(const QJsonValue &json, T &value);

template <class T>
bool isWorthWriting(const T &value)
{
    if constexpr (isOptional<T>)
        return value.has_value();
    else if constexpr (requires { value.isEmpty(); })
        return !value.isEmpty();
    else if constexpr (requires { value.isNull(); })
        return !value.isNull();
    else
        return true;
}

struct Writer {
    QJsonObject object;

    template <class T>
    Writer &operator()(const char *name, const T &value)
    {
        if (isWorthWriting(value))
            object.insert(QLatin1StringView(name), encode(value));
        return *this;
    }
};

struct Reader {
    QJsonObject object;
    bool succeeded = true;

    template <class T>
    Reader &operator()(const char *name, T &value)
    {
        const QJsonValue json = object.value(QLatin1StringView(name));
        succeeded = succeeded && (json.isUndefined() || decode(json, value));
        return *this;
    }
};

template <class T>
QJsonValue encode(const T &value)
{
    if constexpr (std::integral<T> || std::same_as<T, QString>) {
        return value;
    } else if constexpr (WireEnum<T>) {
        return wireName(value);
    } else if constexpr (std::same_as<T, QByteArray>) {
        return QString::fromLatin1(value.toBase64());
    } else if constexpr (std::same_as<T, QDate>) {
        return value.toString(Qt::ISODate);
    } else if constexpr (std::same_as<T, QDateTime>) {
        return value.toUTC().toString(Qt::ISODateWithMs);
    } else if constexpr (isInstanceOf<T, Id>) {
        return value.hex;
    } else if constexpr (isOptional<T>) {
        return encode(*value);
    } else if constexpr (isInstanceOf<T, QList>) {
        QJsonArray array;
        for (const auto &item : value)
            array.append(encode(item));
        return array;
    } else if constexpr (isInstanceOf<T, QMap>) {
        QJsonObject object;
        for (auto item = value.begin(); item != value.end(); ++item)
            object.insert(item.key(), encode(item.value()));
        return object;
    } else {
        Writer writer;
        fields(writer, const_cast<T &>(value)); // one list of fields serves both ways; a Writer only reads
        return writer.object;
    }
}

template <class T>
bool decodeString(const QString &text, T &value)
{
    if constexpr (WireEnum<T>) {
        const std::optional<T> named = fromWireName<T>(text);
        value = named.value_or(value);
        return named.has_value();
    } else if constexpr (std::same_as<T, QByteArray>) {
        value = QByteArray::fromBase64(text.toLatin1());
    } else if constexpr (std::same_as<T, QDate> || std::same_as<T, QDateTime>) {
        value = T::fromString(text, Qt::ISODate);
    } else {
        value = T{text};
    }
    return true;
}

template <class T>
bool decode(const QJsonValue &json, T &value)
{
    if constexpr (std::same_as<T, bool>) {
        value = json.toBool();
        return json.isBool();
    } else if constexpr (std::integral<T>) {
        value = static_cast<T>(json.toInteger());
        return json.isDouble();
    } else if constexpr (isOptional<T>) {
        return decode(json, value.emplace());
    } else if constexpr (isInstanceOf<T, QList>) {
        const QJsonArray array = json.toArray();
        value.reserve(array.size());
        return json.isArray() && std::all_of(array.begin(), array.end(), [&](const QJsonValue &item) {
                   return decode(item, value.emplace_back());
               });
    } else if constexpr (isInstanceOf<T, QMap>) {
        const QJsonObject object = json.toObject();
        return json.isObject() && std::ranges::all_of(object.keys(), [&](const QString &key) {
                   return decode(object[key], value[key]);
               });
    } else if constexpr (requires(Reader reader) { fields(reader, value); }) {
        Reader reader{json.toObject()};
        fields(reader, value);
        return json.isObject() && reader.succeeded;
    } else {
        return json.isString() && decodeString(json.toString(), value);
    }
}

} // namespace gavel::codec
