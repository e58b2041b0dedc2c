#include "tests/support/Scratch.h"

#include <QDir>
#include <QProcessEnvironment>

namespace gatehouse::test {

void clearEnvironment()
{
    const QStringList kept{"PATH", "LD_LIBRARY_PATH", "TMPDIR", "QT_PLUGIN_PATH", "QT_SCALE_FACTOR"};
    for (const QString &name : QProcessEnvironment::systemEnvironment().keys()) {
        if (!kept.contains(name) && !name.startsWith("GATEHOUSE_TEST_") && !name.endsWith("SAN_OPTIONS"))
            qunsetenv(qPrintable(name));
    }
    qputenv("LANG", "C.UTF-8");
    // Without an address, D-Bus clients would go looking for the user's own session.
    qputenv("DBUS_SESSION_BUS_ADDRESS", "disabled:");
    // Nor may a container engine's client reach the user's own.
    for (const char *name : {"DOCKER_HOST", "CONTAINER_HOST"})
        qputenv(name, "unix:///nonexistent");
    // Nor may a test knock on the ports of model servers that the user runs.
    qputenv("GATEHOUSE_LOCAL_SERVERS", "");
}

Scratch::Scratch() : m_root(QDir(m_folder.path()).canonicalPath()), m_previousHome(qgetenv("HOME"))
{
    if (!m_folder.isValid() || !QDir().mkpath(home()) || !QDir().mkpath(project()))
        qFatal("Cannot create a scratch folder.");
    qputenv("HOME", home().toUtf8());
}

Scratch::~Scratch()
{
    qputenv("HOME", m_previousHome);
}

QString Scratch::home() const
{
    return m_root + "/home";
}

QString Scratch::project() const
{
    return m_root + "/project";
}

QString Scratch::path(const QString &name) const
{
    return QDir(project()).filePath(name);
}

void Scratch::write(const QString &name, const QByteArray &bytes) const
{
    QFile file(path(name));
    if (!QDir().mkpath(QFileInfo(file).path()) || !file.open(QIODevice::WriteOnly) || file.write(bytes) != bytes.size())
        qFatal("Cannot write %s.", qPrintable(file.fileName()));
}

QByteArray Scratch::read(const QString &name) const
{
    QFile file(path(name));
    return file.open(QIODevice::ReadOnly) ? file.readAll() : QByteArray();
}

bool Scratch::exists(const QString &name) const
{
    const QFileInfo info(path(name));
    return info.exists() || info.isSymLink();
}

void Scratch::configure(const QByteArray &toml) const
{
    write(home() + "/.config/gatehouse/config.toml", toml);
}

} // namespace gatehouse::test
