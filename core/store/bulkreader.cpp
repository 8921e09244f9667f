// SPDX-License-Identifier: MIT
#include "store/bulkreader.h"

#include "model/compression.h"
#include "model/parallel.h"
#include "store/fields.h"
#include "store/jsoncodec.h"

#include <QJsonDocument>

#include <simdjson.h>

namespace gavel {
namespace {

using simdjson::ondemand::value;

/// Reads what jsoncodec.h writes, straight into the values. A bulk can be 100 MB, for which a QJsonDocument takes
/// seconds.
class BulkReader {
public:
    template <class T>
    bool read(value json, T &into)
    {
        if constexpr (std::same_as<T, bool>) {
            return json.get(into) == simdjson::SUCCESS;
        } else if constexpr (std::integral<T>) {
            std::int64_t number = 0;
            const bool isNumber = json.get(number) == simdjson::SUCCESS;
            into = static_cast<T>(number);
            return isNumber;
        } else if constexpr (codec::isOptional<T>) {
            return read(json, into.emplace());
        } else if constexpr (codec::isInstanceOf<T, QList>) {
            return readList(json, into);
        } else if constexpr (requires(codec::Reader reader) { fields(reader, into); }) {
            return readFields(json, into);
        } else {
            const QString *text = textOf(json);
            return text && codec::decodeString(*text, into);
        }
    }

private:
    /// Reads the one field that has this key.
    struct Member {
        BulkReader &reader;
        simdjson::ondemand::raw_json_string key;
        value json;
        bool succeeded = true;

        template <std::size_t size, class T>
        Member &operator()(const char (&name)[size], T &field)
        {
            // The document is padded, and a name has no quote in it, so this cannot read past the end.
            if (key.raw()[0] == name[0] && std::memcmp(key.raw(), name, size - 1) == 0 && key.raw()[size - 1] == '"')
                succeeded = reader.read(json, field);
            return *this;
        }
    };

    template <class T>
    bool readFields(value json, T &into)
    {
        simdjson::ondemand::object object;
        if (json.get(object) != simdjson::SUCCESS)
            return false;
        for (auto entry : object) {
            simdjson::ondemand::field field;
            if (std::move(entry).get(field) != simdjson::SUCCESS)
                return false;
            Member member{*this, field.key(), field.value()};
            codec::fields(member, into);
            if (!member.succeeded)
                return false;
        }
        return true;
    }

    template <class T>
    bool readList(value json, QList<T> &into)
    {
        simdjson::ondemand::array array;
        std::size_t count = 1;
        if (json.get(array) != simdjson::SUCCESS)
            return false;
        if constexpr (std::same_as<T, Finding>) {
            if (array.count_elements().get(count) != simdjson::SUCCESS)
                return false;
        }
        into.clear();
        into.reserve(static_cast<qsizetype>(count));
        for (auto entry : array) {
            value item;
            if (std::move(entry).get(item) != simdjson::SUCCESS || !read(item, into.emplace_back()))
                return false;
        }
        return true;
    }

    /// Null if it is no string. Paths, names and hashes come again and again, and share the memory of a recent one.
    const QString *textOf(value json)
    {
        const std::string_view token = json.raw_json_token();
        std::string_view bytes;
        if (token.size() >= 2 && token.front() == '"' && token.back() == '"'
            && token.find('\\') == std::string_view::npos)
            bytes = token.substr(1, token.size() - 2);
        else if (json.get(bytes) != simdjson::SUCCESS)
            return leniently(token);
        const std::size_t hash = qHashBits(bytes.data(), bytes.size());
        Recent &recent = m_recent[hash % recentCount];
        if (recent.hash == hash && recent.bytes == bytes)
            return &recent.text;
        m_latest = QString::fromUtf8(bytes.data(), static_cast<qsizetype>(bytes.size()));
        // Most texts come once. Keeping only those that come again leaves the table in the processor's cache.
        if (std::exchange(recent.lastMissed, hash) == hash)
            recent = {hash, hash, bytes, m_latest};
        return &m_latest;
    }

    /// Stores of formats 1 and 2 may hold half of a surrogate pair, which only Qt reads.
    const QString *leniently(std::string_view token)
    {
        const QJsonValue text = QJsonDocument::fromJson('[' + QByteArrayView(token).toByteArray() + ']')[0];
        m_latest = text.toString();
        return text.isString() ? &m_latest : nullptr;
    }

    struct Recent {
        std::size_t lastMissed = 0;
        std::size_t hash = 0;
        std::string_view bytes;
        QString text;
    };
    static constexpr std::size_t recentCount = 2048;
    std::vector<Recent> m_recent{recentCount};
    QString m_latest;
};

} // namespace

bool readBulk(QByteArray json, Act &act)
{
    const auto size = static_cast<std::size_t>(json.size());
    json.append(simdjson::SIMDJSON_PADDING, ' ');
    simdjson::ondemand::parser parser;
    simdjson::ondemand::document document;
    value root;
    if (parser.iterate(json.constData(), size, size + simdjson::SIMDJSON_PADDING).get(document) != simdjson::SUCCESS
        || document.get_value().get(root) != simdjson::SUCCESS)
        return false;
    return std::visit(
        [&]<class A>(A &held) {
            if constexpr (requires { held.bulk; })
                return BulkReader().read(root, held.bulk);
            else
                return false;
        },
        act);
}

std::optional<qsizetype> readBulks(const QList<PackedBulk> &bulks)
{
    std::atomic<qsizetype> unreadable = -1;
    forEachInParallel(bulks.size(), [&](qsizetype index) {
        std::optional<QByteArray> json = decompressed(bulks[index].compressed, simdjson::SIMDJSON_PADDING);
        if (!json || !readBulk(std::move(*json), *bulks[index].act))
            unreadable = index;
    });
    return unreadable < 0 ? std::nullopt : std::optional(unreadable.load());
}

} // namespace gavel
