#include "services/config/PrivateFile.h"

#include "models/Tr.h"
#include "services/base/Folders.h"

#include <QFileInfo>
#include <QSaveFile>

namespace gatehouse {

Result<QByteArray> readSettingsFile(const QString &path)
{
    static constexpr qint64 Largest = qint64{4} << 20;
    const QFileInfo info(path);
    if (!info.isFile() || info.size() > Largest)
        return failure(Error::Io, Tr::tr("%1 is not an ordinary file of at most 4 MiB. Move it away.").arg(path));
    QFile file(path);
    if (!file.open(QIODevice::ReadOnly))
        return failure(Error::Io, Tr::tr("Cannot read %1: %2.").arg(path, file.errorString()));
    return file.readAll();
}

Result<std::unique_ptr<QLockFile>> lockSettingsFile(const QString &path)
{
    if (const Result<> made = makePrivateFolder(QFileInfo(path).path()); !made)
        return failure(made.error());
    auto lock = std::make_unique<QLockFile>(path + ".lock");
    if (lock->tryLock(std::chrono::seconds(10)))
        return lock;
    if (lock->error() == QLockFile::LockFailedError)
        return failure(Error::Conflict, Tr::tr("Another Gatehouse is saving %1. Try again.").arg(path));
    return failure(Error::Io, Tr::tr("Cannot save %1. Check that its folder is writable and not full.").arg(path));
}

Result<> writeSettingsFile(const QString &path, const QByteArray &bytes)
{
    QSaveFile file(path);
    if (!file.open(QIODevice::WriteOnly) || !file.setPermissions(QFile::ReadOwner | QFile::WriteOwner) ||
        file.write(bytes) != bytes.size() || !file.commit()) {
        return failure(Error::Io, Tr::tr("Cannot save %1: %2.").arg(path, file.errorString()));
    }
    return {};
}

} // namespace gatehouse
