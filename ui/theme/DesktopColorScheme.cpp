#include "ui/theme/DesktopColorScheme.h"

#include "ui/theme/Theme.h"

#include <QThread>
#include <QtDBus/QDBusConnection>
#include <QtDBus/QDBusMessage>
#include <QtDBus/QDBusPendingCallWatcher>
#include <QtDBus/QDBusPendingReply>
#include <QtDBus/QDBusVariant>

namespace gatehouse {

namespace {

constexpr QLatin1StringView PortalService("org.freedesktop.portal.Desktop");
constexpr QLatin1StringView PortalPath("/org/freedesktop/portal/desktop");
constexpr QLatin1StringView PortalSettings("org.freedesktop.portal.Settings");
constexpr QLatin1StringView AppearanceGroup("org.freedesktop.appearance");
constexpr QLatin1StringView ColorSchemeKey("color-scheme");
constexpr uint PrefersDark = 1;

} // namespace

DesktopColorScheme::DesktopColorScheme(QObject *parent) : QObject(parent), m_thread(new QThread(this))
{
    auto *listener = new PortalListener;
    listener->moveToThread(m_thread);
    connect(m_thread, &QThread::started, listener, [listener] { listener->listen(QDBusConnection::sessionBus()); });
    connect(m_thread, &QThread::finished, listener, &QObject::deleteLater);
    connect(listener, &PortalListener::preferenceFound, &ThemeManager::instance(), &ThemeManager::setSystemDark);
    m_thread->start();
}

DesktopColorScheme::~DesktopColorScheme()
{
    m_thread->quit();
    m_thread->wait();
}

void PortalListener::listen(QDBusConnection bus)
{
    if (!bus.isConnected())
        return;
    // Qt 6.4 finds the slot's types by name, and this one has none until it is first used.
    qRegisterMetaType<QDBusVariant>();
    bus.connect(PortalService, PortalPath, PortalSettings, QStringLiteral("SettingChanged"), this,
                SLOT(onSettingChanged(QString, QString, QDBusVariant)));

    QDBusMessage read =
        QDBusMessage::createMethodCall(PortalService, PortalPath, PortalSettings, QStringLiteral("Read"));
    read << QString(AppearanceGroup) << QString(ColorSchemeKey);
    auto *watcher = new QDBusPendingCallWatcher(bus.asyncCall(read), this);
    connect(watcher, &QDBusPendingCallWatcher::finished, this, [this, watcher] {
        const QDBusPendingReply<QDBusVariant> reply = *watcher;
        if (reply.isValid())
            onSettingChanged(AppearanceGroup, ColorSchemeKey, reply.value());
        watcher->deleteLater();
    });
}

void PortalListener::onSettingChanged(const QString &group, const QString &key, const QDBusVariant &value)
{
    if (group != AppearanceGroup || key != ColorSchemeKey)
        return;
    // Read() wraps the number in one more variant than the signal does.
    QVariant scheme = value.variant();
    while (scheme.metaType() == QMetaType::fromType<QDBusVariant>())
        scheme = scheme.value<QDBusVariant>().variant();
    emit preferenceFound(scheme.toUInt() == PrefersDark);
}

} // namespace gatehouse
