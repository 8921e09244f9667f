// SPDX-License-Identifier: MIT
#pragma once

#include "model/hub.h"
#include "store/store.h"

#include <QMap>

namespace gavel {

/// For the use cases in this layer.

/// How far the hub's ledger has been merged. The id shows whether the hub has since been restored from a backup.
struct PullMark {
    qint64 position = 0;
    EntryId entry;
};

/// Every local entry up to `position` is on the hub, except a held review's from the position given for it.
struct PushMark {
    qint64 position = 0;
    QMap<QString, qint64> held;
    int byFile = 0;    ///< of those held: others' entries that the hub lacks
    int dependent = 0; ///< of those held: own entries that build on those
};

/// What a store remembers about its hub. A mark that lags behind only makes a sync repeat itself.
class HubNotebook {
public:
    enum class List {
        Reviews,   ///< those on the hub
        Leads,     ///< the names under which other logins have ruled as leads
        Refusals,  ///< own entries, with the code, until the user has been told
        Skipped,   ///< entries that could not be taken in whole, with the reason
        Unsettled, ///< reviews, with the commits that are still to be fetched
        Consents,  ///< uncommitted snapshots that the user has shared
        Kept,      ///< reviews that the user keeps on this machine
    };

    explicit HubNotebook(Store &store) : m_store(store) {}

    /// Notes the role, and forgets all that was about another hub or repository.
    [[nodiscard]] Result<void> open(const QString &identity, HubRole role);
    [[nodiscard]] Result<std::optional<HubRole>> role() const;
    [[nodiscard]] Result<void> forgetRole();

    [[nodiscard]] Result<PullMark> pullMark() const;
    [[nodiscard]] Result<void> set(const PullMark &mark);
    [[nodiscard]] Result<PushMark> pushMark() const;
    [[nodiscard]] Result<void> set(const PushMark &mark);
    [[nodiscard]] Result<QDateTime> syncedAt() const;
    [[nodiscard]] Result<void> noteSynced();

    [[nodiscard]] Result<QMap<QString, QString>> read(List list) const;
    [[nodiscard]] Result<void> add(List list, const QString &key, const QString &value = {});
    [[nodiscard]] Result<void> remove(List list, const QString &key);

private:
    [[nodiscard]] Result<void> put(const QString &key, const QByteArray &value);

    Store &m_store;
};

} // namespace gavel
