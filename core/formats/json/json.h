// SPDX-License-Identifier: MIT
#pragma once

#include "model/result.h"

#include <QList>

#include <simdjson.h>

#include <optional>
#include <string_view>

namespace gavel::formats {

/// A JSON value that may be absent. Asking for what is not there gives an empty answer, so lookups can be chained.
/// It is valid for as long as its JsonDocument.
class Json {
public:
    Json() = default;
    explicit Json(simdjson::dom::element element) : m_element(element) {}

    /// False if absent or null.
    [[nodiscard]] bool exists() const { return m_element && !m_element->is_null(); }
    [[nodiscard]] bool isObject() const { return m_element && m_element->is_object(); }
    [[nodiscard]] bool isArray() const { return m_element && m_element->is_array(); }
    [[nodiscard]] bool isFalse() const;

    /// Inline, because a large report asks millions of times, and the compiler then knows each key.
    [[nodiscard]] Json operator[](std::string_view key) const
    {
        simdjson::dom::element member;
        return m_element && m_element->at_key(key).get(member) == simdjson::SUCCESS ? Json(member) : Json();
    }
    /// The first of these members that exists.
    [[nodiscard]] Json firstOf(std::initializer_list<std::string_view> keys) const;
    [[nodiscard]] QList<Json> items() const;
    [[nodiscard]] Json firstItem() const;
    /// Of a list; 0 for anything else.
    [[nodiscard]] qsizetype itemCount() const;

    /// A string's bytes.
    [[nodiscard]] std::string_view view() const;
    /// A string, or a number spelled out.
    [[nodiscard]] QString text() const;
    /// A list's texts, or this one text.
    [[nodiscard]] QStringList texts() const;
    /// A number, even one in quotes.
    [[nodiscard]] int toInt(int fallback = 0) const;

private:
    std::optional<simdjson::dom::element> m_element;
};

class JsonDocument {
public:
    /// Ends the life of the values from the previous call. The error is the parser's own, untranslated.
    [[nodiscard]] Result<Json> parse(const QByteArray &utf8);
    /// Whether the last parse() failed at limits::jsonNesting.
    [[nodiscard]] bool isTooDeep() const { return m_error == simdjson::DEPTH_ERROR; }

private:
    simdjson::dom::parser m_parser;
    simdjson::error_code m_error = simdjson::SUCCESS;
};

} // namespace gavel::formats
