#include "ui/desktop/DesktopNotifier.h"

#include <QDBusConnection>
#include <QDBusMessage>
#include <QDBusReply>
#include <QLatin1StringView>
#include <QMetaObject>
#include <QVariantList>
#include <QVariantMap>

namespace gatehouse {

namespace {

constexpr QLatin1StringView Notifications("org.freedesktop.Notifications");
constexpr QLatin1StringView NotificationsPath("/org/freedesktop/Notifications");
constexpr int BusPatienceMs = 2000;

QDBusMessage callNotifications(const QDBusConnection &bus, const QString &method, const QVariantList &arguments)
{
    QDBusMessage call = QDBusMessage::createMethodCall(Notifications, NotificationsPath, Notifications, method);
    call.setArguments(arguments);
    return bus.call(call, QDBus::Block, BusPatienceMs);
}

} // namespace

DesktopNotifier::DesktopNotifier() : DesktopNotifier(QDBusConnection::sessionBus) {}

DesktopNotifier::~DesktopNotifier()
{
    if (m_sender == nullptr)
        return;
    setBadge(0);
    QMetaObject::invokeMethod(m_sender, [this] { m_thread.quit(); });
    m_thread.wait();
}

NotificationSender &DesktopNotifier::courier()
{
    if (m_sender == nullptr) {
        m_sender = new NotificationSender(m_connectToBus);
        m_sender->moveToThread(&m_thread);
        connect(&m_thread, &QThread::started, m_sender, &NotificationSender::listen);
        connect(&m_thread, &QThread::finished, m_sender, &QObject::deleteLater);
        connect(m_sender, &NotificationSender::opened, this, &DesktopNotifier::opened);
        m_thread.start();
    }
    return *m_sender;
}

void DesktopNotifier::notify(const QString &key, const QString &title, const QString &body)
{
    QMetaObject::invokeMethod(&courier(), [this, key, title, body] { m_sender->notify(key, title, body); });
}

void DesktopNotifier::withdraw(const QString &key)
{
    QMetaObject::invokeMethod(&courier(), [this, key] { m_sender->withdraw(key); });
}

void DesktopNotifier::setBadge(int count)
{
    QMetaObject::invokeMethod(&courier(), [this, count] { m_sender->setBadge(count); });
}

void NotificationSender::listen()
{
    m_bus().connect(Notifications, NotificationsPath, Notifications, "ActionInvoked", this,
                    SLOT(onActionInvoked(uint, QString)));
}

void NotificationSender::notify(const QString &key, const QString &title, const QString &body)
{
    // Servers read the body as markup, and the summary as plain text.
    const QString escaped = QString(body).replace(u'&', "&amp;").replace(u'<', "&lt;").replace(u'>', "&gt;");
    const QDBusReply<uint> id =
        callNotifications(m_bus(), "Notify",
                          {"Gatehouse", m_shown.value(key), "gatehouse", title, escaped,
                           QStringList{"default", tr("Open")}, QVariantMap{{"desktop-entry", "gatehouse"}}, -1});
    if (id.isValid())
        m_shown.insert(key, id.value());
}

void NotificationSender::withdraw(const QString &key)
{
    if (m_shown.contains(key))
        callNotifications(m_bus(), "CloseNotification", {m_shown.take(key)});
}

void NotificationSender::setBadge(int count)
{
    QDBusMessage update = QDBusMessage::createSignal("/gatehouse", "com.canonical.Unity.LauncherEntry", "Update");
    update << QStringLiteral("application://gatehouse.desktop")
           << QVariantMap{{"count", qint64{count}}, {"count-visible", count > 0}};
    m_bus().send(update);
}

void NotificationSender::onActionInvoked(uint id, const QString & /*action*/)
{
    // The signal goes to every program, whoever's notification it was.
    if (const QString key = m_shown.key(id); !key.isEmpty())
        emit opened(key);
}

} // namespace gatehouse
