// SPDX-License-Identifier: MIT
#include "store/database.h"

#include "model/tr.h"

#include <QFileInfo>
#include <QScopeGuard>
#include <QSqlDatabase>
#include <QSqlError>
#include <QSqlQuery>
#include <QSqlRecord>
#include <QUrl>
#include <QUuid>

namespace gavel {
namespace {

Error explain(const QSqlError &error, const QString &path)
{
    enum PrimaryCode { Busy = 5, IoError = 10, Corrupt = 11, Full = 13, CannotOpen = 14, NotADatabase = 26 };
    const QString cause = Tr::tr("Cannot use the store %1: %2.")
                              .arg(path, error.databaseText().isEmpty() ? error.text() : error.databaseText());
    switch (error.nativeErrorCode().toInt() & 0xFF) {
    case Busy: return {cause, Tr::tr("Another Gavel is writing to it; try again when that has finished.")};
    case Full: return {cause, Tr::tr("Free some disk space and try again.")};
    case IoError:
    case CannotOpen:
        return {cause, Tr::tr("Check that the disk has room, and that you may read and write the store's folder.")};
    case Corrupt:
    case NotADatabase: return {cause, Tr::tr("Restore it from a backup, or move it away to start afresh.")};
    default: return {cause, Tr::tr("Check that you may read and write its folder.")};
    }
}

} // namespace

Database::Database(QString path) : m_path(std::move(path)), m_connection(QUuid::createUuid().toString()) {}

Database::~Database()
{
    m_prepared.clear();
    QSqlDatabase::removeDatabase(m_connection);
}

Result<std::unique_ptr<Database>> Database::open(const QString &path)
{
    if (!QSqlDatabase::isDriverAvailable(u"QSQLITE"_s))
        return fail(Tr::tr("Qt's SQLite driver is not installed."), Tr::tr("On Debian, install libqt6sql6-sqlite."));
    std::unique_ptr<Database> database(new Database(path));
    QSqlDatabase connection = QSqlDatabase::addDatabase(u"QSQLITE"_s, database->m_connection);
    // Even a reader needs a log beside the store, unless it is told that nothing changes.
    const bool isFrozen = QFileInfo::exists(path) && !QFileInfo(QFileInfo(path).path()).isWritable()
                          && !QFileInfo::exists(path + u"-wal"_s);
    connection.setDatabaseName(isFrozen ? QUrl::fromLocalFile(path).toString(QUrl::FullyEncoded) + u"?immutable=1"_s
                                        : path);
    connection.setConnectOptions(isFrozen ? u"QSQLITE_OPEN_URI;QSQLITE_OPEN_READONLY"_s
                                          : u"QSQLITE_BUSY_TIMEOUT=60000"_s);
    if (connection.open())
        return database;
    const Error error = explain(connection.lastError(), path);
    connection = QSqlDatabase(); // no handle may outlive the removal
    return tl::unexpected(error);
}

Result<QList<Database::Row>> Database::query(const QString &statement, const QVariantList &values) const
{
    std::shared_ptr<QSqlQuery> prepared = m_prepared.value(statement);
    if (!prepared) {
        prepared = std::make_shared<QSqlQuery>(QSqlDatabase::database(m_connection, false));
        prepared->setForwardOnly(true);
        if (!prepared->prepare(statement))
            return tl::unexpected(explain(prepared->lastError(), m_path));
        // Some pragmas take effect when they are prepared.
        if (!statement.startsWith(u"PRAGMA"))
            m_prepared.insert(statement, prepared);
    }
    QSqlQuery &query = *prepared;
    const auto release = qScopeGuard([&] {
        query.finish();
        for (int index = 0; index < values.size(); ++index)
            query.bindValue(index, QVariant());
    });
    for (int index = 0; index < values.size(); ++index)
        query.bindValue(index, values[index]);
    if (!query.exec())
        return tl::unexpected(explain(query.lastError(), m_path));

    const int columns = query.record().count();
    QList<Row> rows;
    while (query.next()) {
        Row &row = rows.emplace_back();
        for (int column = 0; column < columns; ++column)
            row.append(query.value(column));
    }
    if (query.lastError().isValid())
        return tl::unexpected(explain(query.lastError(), m_path));
    return rows;
}

Result<QVariant> Database::value(const QString &statement, const QVariantList &values) const
{
    return query(statement, values).map([](const QList<Row> &rows) { return rows.value(0).value(0); });
}

Result<bool> Database::finds(const QString &statement, const QVariantList &values) const
{
    return value(statement, values).map([](const QVariant &found) { return !found.isNull(); });
}

Result<void> Database::checkPages() const
{
    GAVEL_LET(const QVariant integrity, value(u"PRAGMA integrity_check(1)"_s));
    if (integrity.toString() != u"ok")
        return fail(Tr::tr("The store %1 is damaged: %2.").arg(m_path, integrity.toString().simplified()),
                    Tr::tr("Restore the store from a backup."));
    return {};
}

Result<void> Database::transact(const std::function<Result<void>()> &work)
{
    if (m_inTransaction)
        return work();
    // A deferred transaction that reads and then writes fails at once if another program wrote in between.
    GAVEL_TRY(query(u"BEGIN IMMEDIATE"_s));
    m_inTransaction = true;
    Result<void> outcome = work().and_then([&] { return query(u"COMMIT"_s).map([](const auto &) {}); });
    m_inTransaction = false;
    if (!outcome)
        std::ignore = query(u"ROLLBACK"_s); // SQLite may have rolled back by itself
    return outcome;
}

} // namespace gavel
