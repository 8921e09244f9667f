// SPDX-License-Identifier: MIT
#include "formats/json/json.h"

#include "model/limits.h"

#include <QLocale>

#include <cmath>
#include <utility>

namespace gavel::formats {

bool Json::isFalse() const
{
    bool value = true;
    return m_element && m_element->get(value) == simdjson::SUCCESS && !value;
}

Json Json::firstOf(std::initializer_list<std::string_view> keys) const
{
    for (const std::string_view key : keys) {
        if (const Json member = (*this)[key]; member.exists())
            return member;
    }
    return {};
}

QList<Json> Json::items() const
{
    QList<Json> items;
    simdjson::dom::array array;
    if (m_element && m_element->get(array) == simdjson::SUCCESS) {
        items.reserve(static_cast<qsizetype>(array.size()));
        for (const simdjson::dom::element item : array)
            items.append(Json(item));
    }
    return items;
}

Json Json::firstItem() const
{
    simdjson::dom::element item;
    return m_element && m_element->at(0).get(item) == simdjson::SUCCESS ? Json(item) : Json();
}

qsizetype Json::itemCount() const
{
    simdjson::dom::array array;
    return m_element && m_element->get(array) == simdjson::SUCCESS ? static_cast<qsizetype>(array.size()) : 0;
}

std::string_view Json::view() const
{
    std::string_view text;
    return m_element && m_element->get(text) == simdjson::SUCCESS ? text : std::string_view();
}

QString Json::text() const
{
    if (const std::string_view bytes = view(); !bytes.empty())
        return QString::fromUtf8(bytes.data(), static_cast<qsizetype>(bytes.size()));
    if (std::int64_t whole = 0; m_element && m_element->get(whole) == simdjson::SUCCESS)
        return QString::number(whole);
    if (double number = 0; m_element && m_element->get(number) == simdjson::SUCCESS)
        return QString::number(number, 'g', QLocale::FloatingPointShortest);
    return {};
}

QStringList Json::texts() const
{
    QStringList texts{text()};
    for (const Json &item : items())
        texts.append(item.text());
    texts.removeAll(QString());
    return texts;
}

int Json::toInt(int fallback) const
{
    constexpr double largest = 1e9; // leaves room to add to it
    if (!exists())
        return fallback;
    double number = 0;
    bool valid = m_element->get(number) == simdjson::SUCCESS;
    if (!valid)
        number = text().toDouble(&valid);
    return valid && std::abs(number) <= largest ? static_cast<int>(number) : fallback;
}

Result<Json> JsonDocument::parse(const QByteArray &utf8)
{
    static_assert(limits::jsonNesting == simdjson::DEFAULT_MAX_DEPTH);
    simdjson::dom::element root;
    const bool needsCopy = std::cmp_less(utf8.capacity() - utf8.size(), simdjson::SIMDJSON_PADDING);
    m_error = m_parser.parse(utf8.constData(), static_cast<std::size_t>(utf8.size()), needsCopy).get(root);
    if (m_error != simdjson::SUCCESS)
        return fail(QString::fromLatin1(simdjson::error_message(m_error)));
    return Json(root);
}

} // namespace gavel::formats
