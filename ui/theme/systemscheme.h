// SPDX-License-Identifier: MIT
#pragma once

#include <QObject>

#include <optional>

class QDBusMessage;

namespace gavel {

/// Whether the desktop is dark, now. Make it before the application's palette is replaced.
class SystemScheme : public QObject {
    Q_OBJECT

public:
    /// Asks the settings portal on the session's bus, or on the one at `busAddress`.
    explicit SystemScheme(QObject *parent = nullptr, const QString &busAddress = {});

    [[nodiscard]] bool isDark() const;

signals:
    void changed();

private slots:
    void takeSetting(const QDBusMessage &message);

private:
    void watchPortal(const QString &busAddress);
    void takePortalChoice(uint choice);

    bool m_startedDark;
    std::optional<bool> m_portalDark;
};

} // namespace gavel
