// SPDX-License-Identifier: MIT
#pragma once

#include "hub/address.h"
#include "model/job.h"

#include <QVariant>

#include <chrono>
#include <memory>

class QSqlError;

namespace gavel {

class Watchdog;

/// One PostgreSQL connection, for the thread that opened it. No call outlasts its job's cancelling or the hub's
/// silence by more than a moment, except open(), which gives up after a few seconds.
class HubConnection {
public:
    using Row = QVariantList;

    [[nodiscard]] static Result<std::unique_ptr<HubConnection>> open(const HubAddress &address, const Job &job);
    ~HubConnection();
    Q_DISABLE_COPY_MOVE(HubConnection)

    /// Runs one statement, as a transaction of its own, with `values` bound to its question marks.
    [[nodiscard]] Result<QList<Row>> query(const QString &statement, const QVariantList &values = {}) const;
    /// The first column of the first row, or a null value.
    [[nodiscard]] Result<QVariant> value(const QString &statement, const QVariantList &values = {}) const;

    [[nodiscard]] Result<void> listen(const QString &channel);
    /// Whether a notification has come since the last call, or comes within `longest`. It runs this thread's events.
    [[nodiscard]] Result<bool> waitForNotification(std::chrono::milliseconds longest);
    [[nodiscard]] bool isOpen() const;

private:
    HubConnection(const HubAddress &address, Job job);
    [[nodiscard]] Error explain(const QSqlError &error, bool timedOut) const;

    QString m_name;
    QString m_host;
    Job m_job;
    std::unique_ptr<Watchdog> m_watchdog;
    bool m_notified = false;
};

/// Whether open() failed for want of the right password.
[[nodiscard]] bool isAboutPassword(const Error &error);

/// For a statement that takes it apart with jsonb_array_elements_text().
[[nodiscard]] QString asJsonList(const QStringList &texts);

} // namespace gavel
