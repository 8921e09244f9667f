// SPDX-License-Identifier: MIT
#pragma once

#include <QProcess>
#include <QTemporaryDir>

namespace gavel::test {

/// A real PostgreSQL server on a socket in a folder of its own, with no TCP. It ends with this object, or with the test
/// program however that ends. A failure aborts the program.
class Postgres {
public:
    Postgres();
    ~Postgres();
    Q_DISABLE_COPY_MOVE(Postgres)

    /// Makes a database that belongs to the login "owner", who may make logins and is no superuser.
    [[nodiscard]] QString newDatabase();
    [[nodiscard]] QString url(const QString &login, const QString &database) const;
    /// What the tests give each login, with the characters that need quoting somewhere.
    [[nodiscard]] static QString passwordOf(const QString &login);

    /// Runs a statement as the superuser, and gives what it prints.
    QString sql(const QString &statement, const QString &database = QStringLiteral("postgres")) const;
    [[nodiscard]] QByteArray log() const;

    /// Ends it at once, with no checkpoint and no word to its clients.
    void crash();
    void start();

private:
    QTemporaryDir m_folder;
    QProcess m_server;
    int m_databases = 0;
};

} // namespace gavel::test
