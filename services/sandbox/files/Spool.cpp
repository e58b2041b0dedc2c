#include "services/sandbox/files/Spool.h"

#include "models/Tr.h"
#include "services/base/Folders.h"

#include <sys/statvfs.h>

namespace gatehouse {
namespace {

constexpr quint64 DiskReserve = quint64{128} << 20;

bool hasRoomFor(const QFile &file, qsizetype size)
{
    struct statvfs disk{};
    // A file system that reports no size has no known limit.
    if (fstatvfs(file.handle(), &disk) != 0 || disk.f_blocks == 0)
        return true;
    return quint64{disk.f_bavail} * disk.f_frsize > DiskReserve + static_cast<quint64>(size);
}

} // namespace

Result<std::unique_ptr<Spool>> Spool::open()
{
    if (const Result<> made = makePrivateFolder(dataFolder()); !made)
        return failure(made.error());
    auto spool = std::make_unique<Spool>();
    spool->m_file.setFileTemplate(dataFolder() + "/spool-XXXXXX");
    if (!spool->m_file.open())
        return failure(Error::Io, Tr::tr("Cannot write %1: %2.").arg(dataFolder(), spool->m_file.errorString()));
    return spool;
}

ByteSink sinkIntoFile(QFile &file, qint64 limit)
{
    return [&file, limit](const QByteArray &piece) mutable -> Result<> {
        limit -= piece.size();
        if (limit < 0)
            return failure(Error::TooLarge, Tr::tr("The sandbox sent more than was asked for."));
        if (!hasRoomFor(file, piece.size()))
            return failure(Error::Io, Tr::tr("The disk is nearly full. Free some space and try again."));
        if (file.write(piece) != piece.size() || !file.flush())
            return failure(Error::Io, Tr::tr("Cannot write to the disk: %1.").arg(file.errorString()));
        return {};
    };
}

} // namespace gatehouse
