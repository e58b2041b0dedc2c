#include "services/store/StoreLock.h"

#include "models/Tr.h"
#include "services/base/Folders.h"

#include <QCryptographicHash>
#include <QFile>
#include <QtEndian>

#include <cerrno>
#include <fcntl.h>
#include <unistd.h>

namespace gatehouse {
namespace {

int changeLock(int descriptor, int command, short type, qint64 start, qint64 length)
{
    struct flock range = {.l_type = type, .l_whence = SEEK_SET, .l_start = start, .l_len = length};
    return TEMP_FAILURE_RETRY(::fcntl(descriptor, command, &range)) == 0 ? 0 : errno;
}

} // namespace

Result<StoreLock> StoreLock::onThread(const QString &threadId)
{
    const QByteArray hash = QCryptographicHash::hash(threadId.toUtf8(), QCryptographicHash::Sha256);
    return take(1 + static_cast<qint64>(qFromBigEndian<quint64>(hash.constData()) >> 2U), F_OFD_SETLK);
}

Result<StoreLock> StoreLock::onSchema()
{
    return take(0, F_OFD_SETLKW);
}

Result<StoreLock> StoreLock::take(qint64 byte, int command)
{
    const QString path = dataFolder() + "/threads.lock";
    StoreLock lock(::open(QFile::encodeName(path).constData(), O_RDWR | O_CREAT | O_CLOEXEC, S_IRUSR | S_IWUSR));
    const int error = lock.m_descriptor < 0 ? errno : changeLock(lock.m_descriptor, command, F_WRLCK, byte, 1);
    if (error == EAGAIN)
        return failure(Error::Conflict,
                       Tr::tr("This thread is running elsewhere. Stop it there, or wait until it ends."));
    if (error != 0)
        return failure(Error::Io, Tr::tr("Cannot lock %1: %2.").arg(path, qt_error_string(error)));
    return lock;
}

StoreLock::~StoreLock()
{
    if (m_descriptor < 0)
        return;
    // Closing alone would leave it held by any child that has just been forked.
    changeLock(m_descriptor, F_OFD_SETLK, F_UNLCK, 0, 0);
    ::close(m_descriptor);
}

} // namespace gatehouse
