// SPDX-License-Identifier: MIT
#include "store/entrycodec.h"

#include "model/tr.h"
#include "store/fields.h"
#include "store/jsoncodec.h"

#include <QJsonDocument>

namespace gavel {
namespace {

/// Makes `act` hold the alternative that is stored under `kind`.
template <class... Acts>
bool selectKind(const QString &kind, std::variant<Acts...> &act)
{
    return ((kind == QLatin1StringView(Acts::kind) && (act.template emplace<Acts>(), true)) || ...);
}

} // namespace

QString kindOf(const Act &act)
{
    return std::visit([]<class A>(const A &) { return QString::fromLatin1(A::kind); }, act);
}

QByteArray encodeEntry(const Entry &entry, const ContentHash &bulk)
{
    QJsonObject object = codec::encode(entry).toObject();
    object.insert(u"kind", kindOf(entry.act));
    object.insert(u"act", std::visit([](const auto &act) { return codec::encode(act); }, entry.act));
    if (!bulk.isNull())
        object.insert(u"bulk", bulk.hex);
    return QJsonDocument(object).toJson(QJsonDocument::Compact);
}

std::optional<StoredEntry> decodeEntry(const QByteArray &body)
{
    const QJsonObject object = QJsonDocument::fromJson(body).object();
    StoredEntry stored{.bulk = {object[u"bulk"].toString()}};
    const bool read = codec::decode(object, stored.entry) && selectKind(object[u"kind"].toString(), stored.entry.act)
                      && std::visit([&](auto &act) { return codec::decode(object[u"act"], act); }, stored.entry.act);
    return read ? std::optional(std::move(stored)) : std::nullopt;
}

Result<StoredEntry> decodeChecked(const EntryId &id, const QByteArray &body)
{
    if (hashOf(body).hex != id.hex)
        return broken(id, Tr::tr("its content does not match its hash."));
    auto decoded = decodeEntry(body);
    if (!decoded)
        return fail(Tr::tr("The ledger entry %1 is of a form that this Gavel does not know.").arg(id.brief()),
                    Tr::tr("Update Gavel."));
    decoded->entry.id = id;
    return std::move(*decoded);
}

tl::unexpected<Error> broken(const EntryId &entry, const QString &how)
{
    return fail(Tr::tr("The ledger is broken at entry %1: %2").arg(entry.brief(), how),
                Tr::tr("Restore the store from a backup."));
}

} // namespace gavel
