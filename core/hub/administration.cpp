// SPDX-License-Identifier: MIT
#include "hub/administration.h"

#include "model/tr.h"

#include <QFile>
#include <QJsonDocument>
#include <QMessageAuthenticationCode>
#include <QPasswordDigestor>
#include <QUuid>

using namespace Qt::StringLiterals;

namespace gavel {
namespace {

/// The scripts that take a hub from one version to the next. A released one is never edited.
QList<QStringList> migrations()
{
    return {{u"1-tables.sql"_s, u"1-roles.sql"_s, u"1-append.sql"_s, u"1-access.sql"_s}};
}

/// Zero if the database is no hub.
Result<int> versionOf(const HubConnection &connection)
{
    GAVEL_LET(
        const QVariant usable,
        connection.value(u"SELECT has_schema_privilege(oid, 'USAGE') FROM pg_namespace WHERE nspname = 'gavel'"_s));
    if (usable.isNull())
        return 0;
    if (!usable.toBool())
        return fail(Tr::tr("This login is not a member of the hub."), Tr::tr("Ask its owner to run gavel hub add."));
    GAVEL_LET(const QVariant version, connection.value(u"SELECT version FROM gavel.hub"_s));
    if (version.toInt() > migrations().size()) {
        return fail(Tr::tr("The hub was set up by a newer Gavel (format %1; this one reads up to %2).")
                        .arg(version.toInt())
                        .arg(migrations().size()),
                    Tr::tr("Update Gavel. The hub has not been touched."));
    }
    return version.toInt();
}

/// The form in which PostgreSQL keeps a password (RFC 5803), so that the password is in no statement and no log.
QString scramVerifier(const QString &password)
{
    constexpr int iterations = 4096;
    constexpr int keyBytes = 32;
    constexpr auto sha256 = QCryptographicHash::Sha256;
    const QByteArray salt = QUuid::createUuid().toRfc4122();
    const QByteArray salted = QPasswordDigestor::deriveKeyPbkdf2(
        sha256, password.normalized(QString::NormalizationForm_KC).toUtf8(), salt, iterations, keyBytes);
    const QByteArray stored =
        QCryptographicHash::hash(QMessageAuthenticationCode::hash("Client Key", salted, sha256), sha256);
    const QByteArray server = QMessageAuthenticationCode::hash("Server Key", salted, sha256);
    return QString::fromLatin1("SCRAM-SHA-256$" + QByteArray::number(iterations) + ':' + salt.toBase64() + '$'
                               + stored.toBase64() + ':' + server.toBase64());
}

} // namespace

Result<bool> installSchema(const HubConnection &connection)
{
    GAVEL_LET(const int version, versionOf(connection));
    if (version == migrations().size())
        return false;
    GAVEL_LET(const QVariant encoding, connection.value(u"SHOW server_encoding"_s));
    if (encoding.toString() != u"UTF8")
        return fail(Tr::tr("The database is encoded in %1, and a hub needs UTF8.").arg(encoding.toString()),
                    Tr::tr("Make another with: createdb --encoding UTF8 --template template0"));

    QString script;
    for (const QStringList &migration : migrations().mid(version)) {
        for (const QString &name : migration) {
            QFile file(u":/hub/"_s + name);
            if (!file.open(QIODevice::ReadOnly))
                return fail(Tr::tr("This build of Gavel lacks %1.").arg(name));
            script += QString::fromUtf8(file.readAll());
        }
    }
    // As one statement, because Qt reports only on the first of several.
    GAVEL_TRY(connection.query(u"DO $all$ BEGIN EXECUTE $script$"_s + script
                               + u"$script$; UPDATE gavel.hub SET version = %1; END $all$"_s.arg(migrations().size())));
    return true;
}

Result<void> checkSchema(const HubConnection &connection)
{
    GAVEL_LET(const int version, versionOf(connection));
    if (version < migrations().size()) {
        return fail(version == 0 ? Tr::tr("That database is not a hub yet.")
                                 : Tr::tr("The hub was set up by an older Gavel."),
                    Tr::tr("Its owner must run gavel hub init."));
    }
    return {};
}

Result<void> admitMember(const HubConnection &connection, const HubMember &member, const QString &password)
{
    constexpr int longestLogin = 63;
    if (member.login.trimmed().isEmpty() || member.login.toUtf8().size() > longestLogin)
        return fail(Tr::tr("A login must be 1 to %1 bytes long.").arg(longestLogin));
    GAVEL_TRY(connection.query(u"SELECT gavel.admit(?, ?, ?, ARRAY(SELECT jsonb_array_elements_text(?)), ?)"_s,
                               {member.login, wireName(member.role), member.repository, asJsonList(member.aliases),
                                password.isEmpty() ? QString() : scramVerifier(password)}));
    return {};
}

Result<void> dismissMember(const HubConnection &connection, const QString &login)
{
    GAVEL_LET(const QVariant found, connection.value(u"SELECT gavel.dismiss(?)"_s, {login}));
    if (!found.toBool())
        return fail(Tr::tr("The hub has no member \"%1\".").arg(login), Tr::tr("See gavel hub members."));
    return {};
}

Result<QList<HubMember>> listMembers(const HubConnection &connection)
{
    GAVEL_LET(const auto rows,
              connection.query(u"SELECT login, role, repository, to_json(aliases) FROM gavel.members ORDER BY 1, 3"_s));
    QList<HubMember> members;
    for (const HubConnection::Row &row : rows) {
        members.append({row[0].toString(), fromWireName<HubRole>(row[1].toString()).value_or(HubRole::Ci),
                        row[2].toString(), QJsonDocument::fromJson(row[3].toByteArray()).toVariant().toStringList()});
    }
    return members;
}

} // namespace gavel
