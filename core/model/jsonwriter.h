// SPDX-License-Identifier: MIT
#pragma once

#include "model/wirename.h"

#include <QByteArray>

#include <cstring>
#include <string_view>
#include <utility>

class QJsonValue;

namespace gavel {

/// Writes JSON as QJsonDocument does, for lists too long to build a document of. The caller keeps it well formed.
/// Half of a surrogate pair is written as U+FFFD, because strict readers refuse it.
class JsonWriter {
public:
    /// Without spaces or line breaks.
    JsonWriter() = default;
    /// Indented, as further items of a list that is `depth` levels deep.
    JsonWriter(int depth, bool hasItems) : m_depth(depth), m_isIndented(true), m_hasItems(hasItems) {}
    Q_DISABLE_COPY_MOVE(JsonWriter)
    ~JsonWriter() = default;

    void beginObject() { open('{'); }
    void endObject() { close('}'); }
    void beginArray() { open('['); }
    void endArray() { close(']'); }
    /// `name` must need no escapes.
    JsonWriter &key(std::string_view name)
    {
        plainText(name);
        endKey();
        return *this;
    }

    void text(QStringView text);
    void textOrNull(QStringView text);
    void number(qint64 number);
    void flag(bool flag) { literal(flag ? "true" : "false"); }
    void null() { literal("null"); }
    void value(const QJsonValue &value);
    template <WireEnum E>
    void name(E value)
    {
        plainText(wireNames(value).at(static_cast<std::size_t>(value)));
    }

    /// Makes room at once for about that much more.
    void expect(qsizetype bytes);
    /// All since the last call of forget().
    [[nodiscard]] QByteArrayView written() const
    {
        return {m_bytes.constData(), m_next ? m_next - m_bytes.constData() : 0};
    }
    /// Writes on at the start of the buffer.
    void forget() { m_next -= written().size(); }

private:
    void open(char bracket);
    void close(char bracket);
    void breakLine();
    void grow(qsizetype more);

    // These are here so that the compiler sees the lengths of keys.
    void makeRoom(qsizetype more)
    {
        if (m_end - m_next < more)
            grow(more);
    }
    void append(std::string_view text)
    {
        makeRoom(std::ssize(text));
        m_next = static_cast<char *>(std::memcpy(m_next, text.data(), text.size())) + text.size();
    }
    void beginItem()
    {
        if (std::exchange(m_isAfterKey, false))
            return;
        if (std::exchange(m_hasItems, true))
            append(",");
        if (m_isIndented)
            breakLine();
    }
    void endKey()
    {
        m_isIndented ? append(": ") : append(":");
        m_isAfterKey = true;
    }
    void literal(std::string_view text)
    {
        beginItem();
        append(text);
    }
    void plainText(std::string_view text)
    {
        literal("\"");
        append(text);
        append("\"");
    }

    QByteArray m_bytes;
    char *m_next = nullptr; ///< in m_bytes, where the written part ends
    char *m_end = nullptr;
    int m_depth = 0;
    bool m_isIndented = false;
    bool m_hasItems = false;
    bool m_isAfterKey = false;
};

} // namespace gavel
