// SPDX-License-Identifier: MIT
#include "ui/theme/systemscheme.h"
#include "support/suite.h"

#include <QDBusConnection>
#include <QDBusMessage>
#include <QDBusVariant>
#include <QProcess>
#include <QSignalSpy>
#include <QStandardPaths>
#include <QTemporaryDir>

namespace gavel::test {

/// The settings portal, as far as Gavel asks it.
class Portal : public QObject {
    Q_OBJECT
    Q_CLASSINFO("D-Bus Interface", "org.freedesktop.portal.Settings")

public slots:
    // NOLINTNEXTLINE(readability-identifier-naming, readability-convert-member-functions-to-static)
    QDBusVariant Read(const QString &group, const QString &key)
    {
        const bool known = group == u"org.freedesktop.appearance" && key == u"color-scheme";
        return QDBusVariant(QVariant::fromValue(QDBusVariant(known ? 1U : 0U)));
    }
};

class SystemSchemeTest : public QObject {
    Q_OBJECT

private slots:
    void followsThePortalWhileRunning()
    {
        if (QStandardPaths::findExecutable(u"dbus-daemon"_s).isEmpty())
            QSKIP("dbus-daemon is not installed.");
        const QTemporaryDir folder;
        const QString address = u"unix:path="_s + folder.filePath(u"bus"_s);
        QProcess daemon;
        daemon.start(u"dbus-daemon"_s,
                     {u"--session"_s, u"--nofork"_s, u"--print-address"_s, u"--address="_s + address});
        const auto stop = qScopeGuard([&] {
            QDBusConnection::disconnectFromBus(u"portal"_s);
            QDBusConnection::disconnectFromBus(address);
            daemon.terminate();
            daemon.waitForFinished();
        });
        QVERIFY(daemon.waitForReadyRead());

        const QString path = u"/org/freedesktop/portal/desktop"_s;
        Portal portal;
        QDBusConnection bus = QDBusConnection::connectToBus(address, u"portal"_s);
        QVERIFY(bus.registerObject(path, &portal, QDBusConnection::ExportAllSlots));
        QVERIFY(bus.registerService(u"org.freedesktop.portal.Desktop"_s));
        const auto announce = [&](const QString &key, uint value) {
            QDBusMessage signal =
                QDBusMessage::createSignal(path, u"org.freedesktop.portal.Settings"_s, u"SettingChanged"_s);
            return bus.send(signal << u"org.freedesktop.appearance"_s << key
                                   << QVariant::fromValue(QDBusVariant(value)));
        };

        const SystemScheme scheme(nullptr, address);
        const QSignalSpy changes(&scheme, &SystemScheme::changed);
        QTRY_VERIFY(scheme.isDark());
        QVERIFY(announce(u"color-scheme"_s, 0));
        QTRY_VERIFY(!scheme.isDark());

        const qsizetype before = changes.size();
        QVERIFY(announce(u"contrast"_s, 1) && announce(u"color-scheme"_s, 2) && announce(u"color-scheme"_s, 1));
        QTRY_VERIFY(scheme.isDark());
        QCOMPARE(changes.size(), before + 1);
    }
};

GAVEL_SUITE(SystemSchemeTest);

} // namespace gavel::test

#include "systemschemetest.moc"
