// SPDX-License-Identifier: MIT
#pragma once

#include <QHash>
#include <QString>

#include <mutex>

namespace gavel {

/// Where there is no keychain, secrets are held here until the program exits. Any thread may call.
class HeldSecrets {
public:
    /// Empty if there is none.
    [[nodiscard]] QString get(const QString &name)
    {
        const std::scoped_lock lock(m_mutex);
        return m_secrets.value(name);
    }

    void set(const QString &name, const QString &secret)
    {
        const std::scoped_lock lock(m_mutex);
        m_secrets.insert(name, secret);
    }

private:
    std::mutex m_mutex;
    QHash<QString, QString> m_secrets;
};

} // namespace gavel
