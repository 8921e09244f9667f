// SPDX-License-Identifier: MIT
#pragma once

#include "hub/connection.h"
#include "model/hub.h"

#include <QSet>

namespace gavel {

struct HubRow {
    qint64 position = 0;
    QByteArray body;
    QStringList cargo;  ///< for HubLedger::download()
    HubReceipt receipt; ///< without the writer
};

struct HubOffer {
    QByteArray body;
    QStringList cargo; ///< from HubLedger::upload()
    bool relayed = false;
};

/// One repository's entries and blobs on a hub. Every call may be repeated after a lost connection.
class HubLedger {
public:
    /// Makes the repository if the hub lacks it, and claims the store's chain for this login.
    [[nodiscard]] static Result<HubLedger> enter(HubConnection &connection, const QString &repository,
                                                 const QString &store);
    /// Those that the login may read.
    [[nodiscard]] static Result<QStringList> repositories(const HubConnection &connection);

    [[nodiscard]] HubRole role() const { return m_role; }
    /// Differs between any two repositories, on any hubs.
    [[nodiscard]] const QString &identity() const { return m_identity; }
    [[nodiscard]] Result<void> listen() const;

    /// The next page; empty at the end. No entry can later appear before one that has been given.
    [[nodiscard]] Result<QList<HubRow>> after(qint64 position) const;
    /// The same, for what a person sent as their own and the hub did not refuse: of one review all but its code and
    /// model calls, and of the others the rulings and undos.
    [[nodiscard]] Result<QList<HubRow>> decisionsAfter(qint64 position, const QString &review) const;
    [[nodiscard]] Result<QList<HubRow>> rows(const QStringList &ids) const;
    [[nodiscard]] Result<EntryId> entryAt(qint64 position) const;
    [[nodiscard]] Result<QSet<EntryId>> lacking(const QSet<EntryId> &ids) const;
    /// Those that have a cycle.
    [[nodiscard]] Result<QStringList> reviews() const;
    /// The stores that belong to other logins.
    [[nodiscard]] Result<QStringList> othersStores() const;
    [[nodiscard]] Result<QList<HubReceipt>> receipts(const QString &review) const;

    [[nodiscard]] Result<QStringList> upload(const QByteArray &bytes) const;
    [[nodiscard]] Result<QByteArray> download(const QStringList &cargo) const;
    /// All or none, in order. Gives for each the code of its refusal, or nothing.
    [[nodiscard]] Result<QStringList> append(const QList<HubOffer> &offers) const;

private:
    HubLedger(HubConnection &connection, QString repository)
        : m_connection(&connection), m_repository(std::move(repository))
    {
    }
    [[nodiscard]] Result<QList<HubRow>> rowsWhere(const QString &condition, const QVariantList &values) const;

    HubConnection *m_connection;
    QString m_repository;
    QString m_identity;
    HubRole m_role = HubRole::Ci;
};

} // namespace gavel
