// SPDX-License-Identifier: MIT
#include "support/postgres.h"

#include <QDeadlineTimer>
#include <QDir>
#include <QThread>
#include <QUrl>

#include <csignal>
#include <grp.h>
#include <sys/prctl.h>
#include <unistd.h>

using namespace Qt::StringLiterals;

namespace gavel::test {
namespace {

constexpr int patience = 120'000;
constexpr uid_t nobody = 65534;

QString program(const QString &name)
{
    const QDir versions(u"/usr/lib/postgresql"_s);
    for (const QString &version : versions.entryList(QDir::Dirs | QDir::NoDotAndDotDot, QDir::Name | QDir::Reversed)) {
        if (versions.exists(version + u"/bin/initdb"_s))
            return versions.filePath(version + u"/bin/"_s + name);
    }
    return name;
}

void launch(QProcess &process, const QString &folder, const QString &name, const QStringList &arguments)
{
    QProcessEnvironment environment; // with none of the user's PG variables
    environment.insert(u"PATH"_s, qEnvironmentVariable("PATH"));
    environment.insert(u"HOME"_s, folder);
    process.setProcessEnvironment(environment);
    process.setWorkingDirectory(folder);
    process.setProcessChannelMode(QProcess::MergedChannels);
    process.setChildProcessModifier([] {
        // PostgreSQL refuses to run as root.
        if (geteuid() == 0 && (setgroups(0, nullptr) != 0 || setgid(nobody) != 0 || setuid(nobody) != 0))
            _exit(1);
        prctl(PR_SET_PDEATHSIG, SIGQUIT);
    });
    process.start(program(name), arguments);
    if (!process.waitForStarted())
        qFatal("Cannot start %s. The hub's tests need the package postgresql.", qPrintable(name));
}

QString run(const QString &folder, const QString &name, const QStringList &arguments)
{
    QProcess process;
    launch(process, folder, name, arguments);
    if (!process.waitForFinished(patience) || process.exitCode() != 0)
        qFatal("%s: %s", qPrintable(name), process.readAll().constData());
    return QString::fromUtf8(process.readAll()).trimmed();
}

} // namespace

// Not in TMPDIR, which may be too long for a socket's path or closed to other users.
Postgres::Postgres() : m_folder(u"/tmp/gavel-postgres-XXXXXX"_s)
{
    if (geteuid() == 0 && chown(qPrintable(m_folder.path()), nobody, nobody) != 0)
        qFatal("Cannot hand over %s.", qPrintable(m_folder.path()));
    run(m_folder.path(), u"initdb"_s, u"-D data -U postgres -A trust -E UTF8 --no-locale --no-sync"_s.split(u' '));
    QFile access(m_folder.filePath(u"data/pg_hba.conf"_s));
    if (!access.open(QIODevice::WriteOnly))
        qFatal("Cannot write %s.", qPrintable(access.fileName()));
    access.write("local all postgres trust\nlocal all all scram-sha-256\n");
    access.close();
    start();
    sql(u"CREATE ROLE owner LOGIN CREATEROLE PASSWORD $$%1$$"_s.arg(passwordOf(u"owner"_s)));
}

Postgres::~Postgres()
{
    crash();
}

QString Postgres::newDatabase()
{
    QString name = u"hub%1"_s.arg(++m_databases);
    sql(u"CREATE DATABASE %1 OWNER owner"_s.arg(name));
    return name;
}

QString Postgres::url(const QString &login, const QString &database) const
{
    return u"postgresql://%1@/%2?host=%3"_s.arg(login, database, m_folder.path());
}

QString Postgres::passwordOf(const QString &login)
{
    return u"sésame 'for' @:/;\\ "_s + login;
}

QString Postgres::sql(const QString &statement, const QString &database) const
{
    return run(m_folder.path(), u"psql"_s,
               {u"-XqAt"_s, u"-h"_s, m_folder.path(), u"-U"_s, u"postgres"_s, u"-d"_s, database, u"-c"_s, statement});
}

QByteArray Postgres::log() const
{
    QFile file(m_folder.filePath(u"log"_s));
    return file.open(QIODevice::ReadOnly) ? file.readAll() : QByteArray();
}

void Postgres::crash()
{
    if (m_server.state() == QProcess::NotRunning)
        return;
    kill(static_cast<pid_t>(m_server.processId()), SIGQUIT);
    m_server.waitForFinished(patience);
}

void Postgres::start()
{
    m_server.setStandardOutputFile(m_folder.filePath(u"log"_s), QIODevice::Append);
    launch(m_server, m_folder.path(), u"postgres"_s,
           {u"-D"_s, u"data"_s, u"-k"_s, m_folder.path(), u"--listen_addresses="_s, u"--fsync=off"_s,
            u"--shared_buffers=32MB"_s, u"--dynamic_shared_memory_type=mmap"_s});
    const QDeadlineTimer deadline(patience);
    for (bool ready = false; !ready;) {
        if (deadline.hasExpired() || m_server.waitForFinished(20))
            qFatal("PostgreSQL did not start: %s", log().constData());
        QFile state(m_folder.filePath(u"data/postmaster.pid"_s));
        const QByteArray text = state.open(QIODevice::ReadOnly) ? state.readAll() : QByteArray();
        ready = text.startsWith(QByteArray::number(m_server.processId()) + '\n') && text.contains("\nready");
    }
}

} // namespace gavel::test
