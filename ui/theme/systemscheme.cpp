// SPDX-License-Identifier: MIT
#include "ui/theme/systemscheme.h"

#include <QGuiApplication>
#include <QPalette>
#include <QStyleHints>

#ifdef QT_DBUS_LIB
#include <QDBusConnection>
#include <QDBusMessage>
#include <QDBusPendingCallWatcher>
#include <QDBusVariant>
#endif

using namespace Qt::StringLiterals;

namespace gavel {
namespace {

bool paletteIsDark()
{
    const QPalette palette = QGuiApplication::palette();
    return palette.window().color().lightness() < palette.windowText().color().lightness();
}

} // namespace

SystemScheme::SystemScheme(QObject *parent, const QString &busAddress) : QObject(parent), m_startedDark(paletteIsDark())
{
#if QT_VERSION >= QT_VERSION_CHECK(6, 5, 0)
    connect(QGuiApplication::styleHints(), &QStyleHints::colorSchemeChanged, this, &SystemScheme::changed);
#endif
    const QString platform = QGuiApplication::platformName();
    if (!busAddress.isEmpty() || platform == u"xcb" || platform.startsWith(u"wayland"))
        watchPortal(busAddress);
}

bool SystemScheme::isDark() const
{
#if QT_VERSION >= QT_VERSION_CHECK(6, 5, 0)
    if (const Qt::ColorScheme scheme = QGuiApplication::styleHints()->colorScheme(); scheme != Qt::ColorScheme::Unknown)
        return scheme == Qt::ColorScheme::Dark;
#endif
    return m_portalDark.value_or(m_startedDark);
}

void SystemScheme::takePortalChoice(uint choice)
{
    constexpr uint noPreference = 0;
    constexpr uint prefersDark = 1;
    // Some desktops never state a preference. Others mean light by it, which shows once they have stated one.
    if (choice == noPreference && !m_portalDark)
        return;
    const bool wasDark = isDark();
    m_portalDark = choice == prefersDark;
    if (isDark() != wasDark)
        emit changed();
}

void SystemScheme::takeSetting([[maybe_unused]] const QDBusMessage &message)
{
#ifdef QT_DBUS_LIB
    if (message.type() == QDBusMessage::ErrorMessage || message.arguments().isEmpty())
        return;
    // The signal wraps the value once, and Read twice.
    QVariant value = message.arguments().constLast();
    while (value.metaType() == QMetaType::fromType<QDBusVariant>())
        value = value.value<QDBusVariant>().variant();
    takePortalChoice(value.toUInt());
#endif
}

void SystemScheme::watchPortal([[maybe_unused]] const QString &busAddress)
{
#ifdef QT_DBUS_LIB
    QDBusConnection bus =
        busAddress.isEmpty() ? QDBusConnection::sessionBus() : QDBusConnection::connectToBus(busAddress, busAddress);
    if (!bus.isConnected())
        return;
    const QString service = u"org.freedesktop.portal.Desktop"_s;
    const QString path = u"/org/freedesktop/portal/desktop"_s;
    const QString settings = u"org.freedesktop.portal.Settings"_s;
    const QStringList key{u"org.freedesktop.appearance"_s, u"color-scheme"_s};
    bus.connect(service, path, settings, u"SettingChanged"_s, key, {}, this, SLOT(takeSetting(QDBusMessage)));

    // A portal that has yet to start can take seconds to answer.
    QDBusMessage read = QDBusMessage::createMethodCall(service, path, settings, u"Read"_s);
    read << key[0] << key[1];
    auto *answer = new QDBusPendingCallWatcher(bus.asyncCall(read), this);
    connect(answer, &QDBusPendingCallWatcher::finished, this, [this, answer] { takeSetting(answer->reply()); });
#endif
}

} // namespace gavel
