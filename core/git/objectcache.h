// SPDX-License-Identifier: MIT
#pragma once

#include "model/id.h"

#include <QHash>

#include <mutex>
#include <optional>

namespace gavel {

/// Keeps a repository's objects through work that reads the same ones several times. For any thread.
class ObjectCache {
public:
    /// Objects are kept only while there is one of these.
    class Hold {
    public:
        explicit Hold(ObjectCache &cache);
        ~Hold();
        Q_DISABLE_COPY_MOVE(Hold)

    private:
        ObjectCache &m_cache;
    };

    [[nodiscard]] std::optional<QByteArray> find(const ObjectId &id) const;
    /// A full cache keeps what it has, because the passes go through the files in the same order.
    void offer(const ObjectId &id, const QByteArray &bytes);

private:
    mutable std::mutex m_mutex;
    int m_holds = 0;
    qsizetype m_bytes = 0;
    QHash<ObjectId, QByteArray> m_objects;
};

} // namespace gavel
