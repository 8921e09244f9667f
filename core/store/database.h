// SPDX-License-Identifier: MIT
#pragma once

#include "model/result.h"

#include <QHash>
#include <QVariantList>

#include <functional>
#include <memory>

class QSqlQuery;

namespace gavel {

/// One SQLite connection, for the thread that opened it.
class Database {
public:
    using Row = QVariantList;

    [[nodiscard]] static Result<std::unique_ptr<Database>> open(const QString &path);
    ~Database();

    /// Runs one statement with `values` bound to its question marks.
    [[nodiscard]] Result<QList<Row>> query(const QString &statement, const QVariantList &values = {}) const;
    /// The first column of the first row, or a null value.
    [[nodiscard]] Result<QVariant> value(const QString &statement, const QVariantList &values = {}) const;
    /// Whether that value is not null.
    [[nodiscard]] Result<bool> finds(const QString &statement, const QVariantList &values) const;
    /// Runs `work` with the write lock held, and keeps its writes only if it succeeds. Calls may nest.
    [[nodiscard]] Result<void> transact(const std::function<Result<void>()> &work);

    [[nodiscard]] const QString &path() const { return m_path; }
    /// Reads every page and index, and fails if one is damaged.
    [[nodiscard]] Result<void> checkPages() const;

private:
    explicit Database(QString path);

    QString m_path;
    QString m_connection;
    mutable QHash<QString, std::shared_ptr<QSqlQuery>> m_prepared;
    bool m_inTransaction = false;
};

} // namespace gavel
