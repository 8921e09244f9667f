// SPDX-License-Identifier: MIT
#include "workflow/hub/notebook.h"

#include "model/tr.h"

#include <QJsonDocument>
#include <QJsonObject>

namespace gavel {
namespace {

QString ownSpace()
{
    return u"hub"_s;
}

QString spaceOf(HubNotebook::List list)
{
    constexpr std::array names{"reviews", "leads", "refusals", "skipped", "unsettled", "consents", "kept"};
    return u"hub-"_s + QLatin1StringView(names.at(static_cast<std::size_t>(list)));
}

} // namespace

Result<void> HubNotebook::put(const QString &key, const QByteArray &value)
{
    // Most syncs change nothing, and a write would wait for the store's lock and the disk.
    GAVEL_LET(const QByteArray present, m_store.localValue(ownSpace(), key));
    return present == value ? Result<void>() : m_store.setLocalValue(ownSpace(), key, value);
}

Result<void> HubNotebook::open(const QString &identity, HubRole role)
{
    GAVEL_LET(const QByteArray known, m_store.localValue(ownSpace(), u"identity"_s));
    if (!known.isEmpty() && known != identity.toLatin1()) {
        GAVEL_TRY(m_store.transact([&]() -> Result<void> {
            for (const List list : {List::Reviews, List::Leads, List::Refusals, List::Skipped, List::Consents}) {
                GAVEL_LET(const auto items, read(list));
                for (const QString &key : items.keys())
                    GAVEL_TRY(remove(list, key));
            }
            GAVEL_TRY(put(u"synced"_s, {}));
            GAVEL_TRY(set(PullMark()));
            return set(PushMark());
        }));
    }
    GAVEL_TRY(put(u"identity"_s, identity.toLatin1()));
    return put(u"role"_s, wireName(role).toLatin1());
}

Result<std::optional<HubRole>> HubNotebook::role() const
{
    GAVEL_LET(const QByteArray name, m_store.localValue(ownSpace(), u"role"_s));
    return fromWireName<HubRole>(QString::fromLatin1(name));
}

Result<void> HubNotebook::forgetRole()
{
    return put(u"role"_s, {});
}

Result<PullMark> HubNotebook::pullMark() const
{
    GAVEL_LET(const QByteArray stored, m_store.localValue(ownSpace(), u"pulled"_s));
    const QByteArrayList words = stored.split(' ');
    return PullMark{words.value(0).toLongLong(), {QString::fromLatin1(words.value(1))}};
}

Result<void> HubNotebook::set(const PullMark &mark)
{
    return put(u"pulled"_s, QByteArray::number(mark.position) + ' ' + mark.entry.hex.toLatin1());
}

Result<PushMark> HubNotebook::pushMark() const
{
    GAVEL_LET(const QByteArray stored, m_store.localValue(ownSpace(), u"pushed"_s));
    const QJsonObject json = QJsonDocument::fromJson(stored).object();
    PushMark mark{.position = json[u"position"].toInteger(),
                  .byFile = json[u"by_file"].toInt(),
                  .dependent = json[u"dependent"].toInt()};
    const QJsonObject held = json[u"held"].toObject();
    for (auto review = held.begin(); review != held.end(); ++review)
        mark.held.insert(review.key(), review->toInteger());
    return mark;
}

Result<void> HubNotebook::set(const PushMark &mark)
{
    QJsonObject held;
    for (auto review = mark.held.begin(); review != mark.held.end(); ++review)
        held.insert(review.key(), *review);
    // One value, so that two programs that sync at once cannot leave half of each one's mark.
    const QJsonObject json{{u"position"_s, mark.position},
                           {u"held"_s, held},
                           {u"by_file"_s, mark.byFile},
                           {u"dependent"_s, mark.dependent}};
    return put(u"pushed"_s, QJsonDocument(json).toJson(QJsonDocument::Compact));
}

Result<QDateTime> HubNotebook::syncedAt() const
{
    GAVEL_LET(const QByteArray stored, m_store.localValue(ownSpace(), u"synced"_s));
    return QDateTime::fromString(QString::fromLatin1(stored), Qt::ISODate);
}

Result<void> HubNotebook::noteSynced()
{
    return put(u"synced"_s, QDateTime::currentDateTimeUtc().toString(Qt::ISODate).toLatin1());
}

Result<QMap<QString, QString>> HubNotebook::read(List list) const
{
    GAVEL_LET(const auto stored, m_store.localValues(spaceOf(list)));
    QMap<QString, QString> items;
    for (auto item = stored.begin(); item != stored.end(); ++item)
        items.insert(item.key(), QString::fromUtf8(*item).mid(1));
    return items;
}

Result<void> HubNotebook::add(List list, const QString &key, const QString &value)
{
    return m_store.setLocalValue(spaceOf(list), key, '=' + value.toUtf8()); // a null value would remove it
}

Result<void> HubNotebook::remove(List list, const QString &key)
{
    return m_store.setLocalValue(spaceOf(list), key, {});
}

} // namespace gavel
