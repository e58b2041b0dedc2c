#pragma once

#include <QObject>
#include <QtDBus/QDBusConnection>
#include <QtDBus/QDBusVariant>

namespace gatehouse {

/// Tells the ThemeManager whether the desktop is dark, now and whenever that changes, by way of the desktop portal.
/// The bus is reached from another thread, so a slow or missing one delays nothing.
class DesktopColorScheme : public QObject {
    Q_OBJECT

public:
    explicit DesktopColorScheme(QObject *parent = nullptr);
    ~DesktopColorScheme() override;

private:
    QThread *m_thread;
};

/// The part of DesktopColorScheme that lives on its thread.
class PortalListener : public QObject {
    Q_OBJECT

public:
    void listen(QDBusConnection bus);

signals:
    void preferenceFound(bool dark);

private slots:
    void onSettingChanged(const QString &group, const QString &key, const QDBusVariant &value);
};

} // namespace gatehouse
