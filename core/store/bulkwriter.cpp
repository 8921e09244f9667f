// SPDX-License-Identifier: MIT
#include "store/bulkwriter.h"

#include "model/jsonwriter.h"
#include "store/fields.h"
#include "store/jsoncodec.h"

namespace gavel {
namespace {

constexpr qsizetype pieceBytes = qsizetype{128} * 1024;

/// Writes straight from the values. A bulk can be 100 MB, for which a QJsonDocument takes seconds.
class BulkWriter {
public:
    explicit BulkWriter(const std::function<void(QByteArrayView)> &take) : m_take(take) {}

    template <class T>
    void write(const T &value)
    {
        if constexpr (std::same_as<T, bool>) {
            m_json.flag(value);
        } else if constexpr (std::integral<T>) {
            m_json.number(value);
        } else if constexpr (std::same_as<T, QString>) {
            m_json.text(value);
        } else if constexpr (WireEnum<T>) {
            m_json.name(value);
        } else if constexpr (codec::isInstanceOf<T, Id>) {
            m_json.text(value.hex);
        } else if constexpr (codec::isOptional<T>) {
            write(*value);
        } else if constexpr (codec::isInstanceOf<T, QList>) {
            m_json.beginArray();
            for (const auto &item : value) {
                if (m_json.written().size() > pieceBytes) {
                    m_take(m_json.written());
                    m_json.forget();
                }
                write(item);
            }
            m_json.endArray();
        } else {
            m_json.beginObject();
            codec::fields(*this, const_cast<T &>(value)); // one list of fields serves both ways; this only reads
            m_json.endObject();
        }
    }

    template <std::size_t size, class T>
    BulkWriter &operator()(const char (&name)[size], const T &field)
    {
        if (codec::isWorthWriting(field)) {
            m_json.key({name, size - 1});
            write(field);
        }
        return *this;
    }

    [[nodiscard]] QByteArray rest() const { return m_json.written().toByteArray(); }

private:
    const std::function<void(QByteArrayView)> &m_take;
    JsonWriter m_json;
};

} // namespace

QByteArray writeBulk(const Act &act)
{
    QByteArray whole;
    const QByteArray last = writeBulk(act, [&](QByteArrayView piece) { whole.append(piece); });
    return whole + last;
}

QByteArray writeBulk(const Act &act, const std::function<void(QByteArrayView piece)> &take)
{
    BulkWriter writer(take);
    std::visit(
        [&](const auto &held) {
            if constexpr (requires { held.bulk; })
                writer.write(held.bulk);
        },
        act);
    return writer.rest();
}

} // namespace gavel
