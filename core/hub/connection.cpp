// SPDX-License-Identifier: MIT
#include "hub/connection.h"

#include "hub/watchdog.h"
#include "model/tr.h"

#include <QCoreApplication>
#include <QJsonArray>
#include <QJsonDocument>
#include <QLibrary>
#include <QRegularExpression>
#include <QSqlDatabase>
#include <QSqlDriver>
#include <QSqlError>
#include <QSqlQuery>
#include <QSqlRecord>
#include <QUuid>

using namespace Qt::StringLiterals;

namespace gavel {
namespace {

std::chrono::seconds patience()
{
    constexpr int usual = 20;
    const int chosen = qEnvironmentVariableIntValue("GAVEL_HUB_TIMEOUT");
    return std::chrono::seconds(chosen > 0 ? chosen : usual);
}

QString optionsFor(const HubAddress &address)
{
    QMap<QString, QString> options = address.effectiveTls();
    options.insert(u"application_name"_s, u"gavel"_s);
    options.insert(u"connect_timeout"_s, QString::number(std::max<qint64>(2, patience().count() / 4)));
    options.insert(u"tcp_user_timeout"_s, QString::number(std::chrono::milliseconds(patience()).count()));
    options.insert(u"keepalives_idle"_s, QString::number(patience().count()));
    QStringList words;
    for (auto option = options.begin(); option != options.end(); ++option)
        words.append(u"%1='%2'"_s.arg(option.key(), option->replace(u'\\', u"\\\\"_s).replace(u'\'', u"\\'"_s)));
    return words.join(u';');
}

/// Qt gives libpq's handle but not its socket. The driver has loaded the library already.
int socketOf(const QSqlDriver &driver)
{
    constexpr int libraryVersion = 5;
    static const auto ask =
        reinterpret_cast<int (*)(const void *)>(QLibrary::resolve(u"pq"_s, libraryVersion, "PQsocket"));
    const QVariant handle = driver.handle();
    return ask && handle.isValid() ? ask(*static_cast<const void *const *>(handle.constData())) : -1;
}

QString firstLineOf(const QSqlError &error)
{
    static const QRegularExpression preamble(u"^(connection to server .*? failed: )?((ERROR|FATAL|fe_sendauth): )?"_s);
    QString line = error.databaseText().section(u'\n', 0, 0).simplified().remove(preamble);
    return line.endsWith(u'.') ? line.chopped(1) : line;
}

QString passwordRemedy()
{
    return Tr::tr("Join again with the right password, or set GAVEL_HUB_PASSWORD.");
}

/// A failure to connect has no code, only words.
Error explainRefusal(const QSqlError &error, const HubAddress &address)
{
    const QString cause = Tr::tr("Cannot connect to the hub at %1: %2.").arg(address.host, firstLineOf(error));
    if (error.databaseText().contains(u"passwor"_s, Qt::CaseInsensitive))
        return {cause, passwordRemedy()};
    if (error.databaseText().contains(u"does not exist"_s))
        return {cause, Tr::tr("Check the login and the database in the hub's URL.")};
    if (error.databaseText().contains(u"SSL"_s) || error.databaseText().contains(u"certificate"_s))
        return {cause, Tr::tr("Check sslmode and sslrootcert in the hub's URL.")};
    return {cause, Tr::tr("Your work is kept on this machine. Check the URL and the network, and sync again.")};
}

} // namespace

HubConnection::HubConnection(const HubAddress &address, Job job)
    : m_name(QUuid::createUuid().toString()), m_host(address.host), m_job(std::move(job))
{
}

HubConnection::~HubConnection()
{
    QSqlDatabase::removeDatabase(m_name);
}

Result<std::unique_ptr<HubConnection>> HubConnection::open(const HubAddress &address, const Job &job)
{
    if (!QSqlDatabase::isDriverAvailable(u"QPSQL"_s))
        return fail(Tr::tr("Qt's PostgreSQL driver is not installed."), Tr::tr("On Debian, install libqt6sql6-psql."));

    std::unique_ptr<HubConnection> connection(new HubConnection(address, job));
    QSqlDatabase database = QSqlDatabase::addDatabase(u"QPSQL"_s, connection->m_name);
    database.setHostName(address.host);
    database.setPort(address.port);
    database.setDatabaseName(address.database);
    database.setConnectOptions(optionsFor(address));
    if (!database.open(address.user, address.password))
        return tl::unexpected(explainRefusal(database.lastError(), address));
    connection->m_watchdog = std::make_unique<Watchdog>(socketOf(*database.driver()), job);
    return connection;
}

Result<QList<HubConnection::Row>> HubConnection::query(const QString &statement, const QVariantList &values) const
{
    if (m_job.isCancelled() || !isOpen())
        return tl::unexpected(explain({}, false));

    QList<Row> rows;
    QSqlError error;
    m_watchdog->arm(patience());
    {
        // Its destructor talks to the server too.
        QSqlQuery query(QSqlDatabase::database(m_name, false));
        bool succeeded = values.isEmpty() ? query.exec(statement) : query.prepare(statement);
        if (succeeded && !values.isEmpty()) {
            for (const QVariant &value : values) // a null QString would be bound as SQL's NULL
                query.addBindValue(value.typeId() == QMetaType::QString && value.toString().isNull() ? u""_s : value);
            succeeded = query.exec();
        }
        if (!succeeded)
            error = query.lastError().isValid() ? query.lastError() : QSqlError({}, {}, QSqlError::UnknownError);
        const int columns = succeeded ? query.record().count() : 0;
        while (columns > 0 && query.next()) {
            Row &row = rows.emplace_back();
            for (int column = 0; column < columns; ++column)
                row.append(query.value(column));
        }
    }
    const bool timedOut = m_watchdog->disarm();
    if (error.isValid())
        return tl::unexpected(explain(error, timedOut));
    return rows;
}

Result<QVariant> HubConnection::value(const QString &statement, const QVariantList &values) const
{
    return query(statement, values).map([](const QList<Row> &rows) { return rows.value(0).value(0); });
}

Result<void> HubConnection::listen(const QString &channel)
{
    QSqlDriver *driver = QSqlDatabase::database(m_name, false).driver();
    QObject::connect(driver, &QSqlDriver::notification, driver, [this] { m_notified = true; });
    m_watchdog->arm(patience());
    const bool listening = driver->subscribeToNotification(channel);
    const bool timedOut = m_watchdog->disarm();
    if (!listening)
        return tl::unexpected(explain(driver->lastError(), timedOut));
    return {};
}

Result<bool> HubConnection::waitForNotification(std::chrono::milliseconds longest)
{
    QCoreApplication::processEvents();
    if (!m_notified && isOpen()) {
        m_watchdog->waitForInput(longest);
        QCoreApplication::processEvents();
    }
    if (!isOpen())
        return tl::unexpected(explain({}, false));
    return std::exchange(m_notified, false);
}

bool HubConnection::isOpen() const
{
    return QSqlDatabase::database(m_name, false).isOpen();
}

Error HubConnection::explain(const QSqlError &error, bool timedOut) const
{
    const QString kept = Tr::tr("Nothing is lost: the next sync goes on from here.");
    const QString code = error.nativeErrorCode();
    if (m_job.isCancelled())
        return {Tr::tr("Cancelled."), kept};
    if (timedOut)
        return {Tr::tr("The hub at %1 has stopped answering.").arg(m_host), kept};
    if (!isOpen() || code.isEmpty() || code.startsWith(u"57P"))
        return {Tr::tr("The connection to the hub at %1 was lost.").arg(m_host), kept};
    const QString cause = Tr::tr("The hub says: %1.").arg(firstLineOf(error));
    static const QRegularExpression ownersFunction(u"for function (admit|dismiss)$"_s);
    if (code == u"42501" && firstLineOf(error).contains(ownersFunction))
        return {cause,
                Tr::tr("Only the database's owner can add or remove members. Give --hub a URL with that login.")};
    if (code == u"42501")
        return {cause, Tr::tr("Ask the owner of the hub's database.")};
    return {cause};
}

bool isAboutPassword(const Error &error)
{
    return error.remedy == passwordRemedy();
}

QString asJsonList(const QStringList &texts)
{
    return QString::fromUtf8(QJsonDocument(QJsonArray::fromStringList(texts)).toJson(QJsonDocument::Compact));
}

} // namespace gavel
