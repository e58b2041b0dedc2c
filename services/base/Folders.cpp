#include "services/base/Folders.h"

#include "models/Tr.h"

#include <QDir>

#include <filesystem>

namespace gatehouse {
namespace {

QString xdgFolder(const char *variable, const char *underHome)
{
    // The XDG specification has relative values ignored, which also keeps a project from supplying one.
    const QString base = qEnvironmentVariable(variable);
    return QDir::cleanPath((base.startsWith('/') ? base : QDir::homePath() + '/' + underHome) + "/gatehouse");
}

} // namespace

QString configFolder()
{
    return xdgFolder("XDG_CONFIG_HOME", ".config");
}

QString dataFolder()
{
    return xdgFolder("XDG_DATA_HOME", ".local/share");
}

QString stateFolder()
{
    return xdgFolder("XDG_STATE_HOME", ".local/state");
}

Result<> makePrivateFolder(const QString &path)
{
    const std::filesystem::path folder(QFile::encodeName(path).toStdString());
    std::error_code error;
    std::filesystem::create_directories(folder, error);
    if (!error)
        std::filesystem::permissions(folder, std::filesystem::perms::owner_all, error);
    if (error) {
        return failure(Error::Io,
                       Tr::tr("Cannot create the folder %1: %2.").arg(path, QString::fromStdString(error.message())));
    }
    return {};
}

QString expandHome(const QString &path)
{
    return path == "~" || path.startsWith("~/") ? QString(QDir::homePath() + path.sliced(1)) : path;
}

bool isInside(const QString &path, const QString &folder)
{
    // The cheap test comes first, since a scan tries every file against dozens of places.
    const bool partsAtEnd = path.size() == folder.size() || (path.size() > folder.size() && path[folder.size()] == '/');
    return (partsAtEnd || folder == u"/") && path.startsWith(folder);
}

QString projectRoot(const QString &folder)
{
    for (QDir candidate(folder); !candidate.isRoot();) {
        if (candidate.exists(".git"))
            return candidate.path();
        if (!candidate.cdUp())
            break;
    }
    return folder;
}

QByteArray embeddedFile(const QString &name)
{
    QFile file(":/" + name);
    if (!file.open(QIODevice::ReadOnly))
        qFatal("This build lacks the resource %s.", qPrintable(name));
    return file.readAll();
}

} // namespace gatehouse
