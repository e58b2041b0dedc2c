#pragma once

#include <QHash>
#include <QObject>
#include <QThread>

#include <functional>

class QDBusConnection;

namespace gatehouse {

class NotificationSender;

/// Notifications, and the number on the launcher's icon. The bus is reached from another thread, and not before there
/// is something to say, so a slow or missing one delays nothing.
class DesktopNotifier : public QObject {
    Q_OBJECT

public:
    using Connect = std::function<QDBusConnection()>;

    DesktopNotifier();
    explicit DesktopNotifier(Connect connectToBus) : m_connectToBus(std::move(connectToBus)) {}
    ~DesktopNotifier() override;
    Q_DISABLE_COPY_MOVE(DesktopNotifier)

    /// Replaces any earlier one with that key. Both texts are plain.
    void notify(const QString &key, const QString &title, const QString &body);
    void withdraw(const QString &key);
    void setBadge(int count);

signals:
    /// The user has clicked that notification.
    void opened(const QString &key);

private:
    NotificationSender &courier();

    Connect m_connectToBus;
    QThread m_thread;
    NotificationSender *m_sender = nullptr;
};

/// The part of DesktopNotifier that lives on its thread.
class NotificationSender : public QObject {
    Q_OBJECT

public:
    explicit NotificationSender(DesktopNotifier::Connect bus) : m_bus(std::move(bus)) {}

    void listen();
    void notify(const QString &key, const QString &title, const QString &body);
    void withdraw(const QString &key);
    void setBadge(int count);

signals:
    void opened(const QString &key);

private slots:
    void onActionInvoked(uint id, const QString &action);

private:
    DesktopNotifier::Connect m_bus;
    QHash<QString, uint> m_shown;
};

} // namespace gatehouse
