// Linux only: extended attributes, and files without a name.

#include "services/workspace/StagedFile.h"

#include "models/Tr.h"
#include "services/workspace/Paths.h"
#include "services/workspace/Posix.h"

#include <QRandomGenerator>

#include <cerrno>
#include <cstdio>
#include <fcntl.h>
#include <linux/limits.h>
#include <sys/stat.h>
#include <sys/xattr.h>

namespace gatehouse {
namespace {

constexpr auto OwnDescriptors = "/proc/self/fd/";

bool writeAll(int descriptor, QByteArrayView bytes)
{
    while (!bytes.isEmpty()) {
        const ssize_t written = write(descriptor, bytes.data(), static_cast<size_t>(bytes.size()));
        if (written < 0 && errno != EINTR)
            return false;
        bytes = bytes.sliced(std::max<ssize_t>(written, 0));
    }
    return true;
}

/// Access lists and security labels live there. Like an editor, we carry over those that we may.
void copyAttributes(const QByteArray &from, int to)
{
    QByteArray names(XATTR_LIST_MAX, Qt::Uninitialized);
    names.resize(std::max<ssize_t>(0, llistxattr(from.constData(), names.data(), XATTR_LIST_MAX)));
    QByteArray value(XATTR_SIZE_MAX, Qt::Uninitialized);
    for (const QByteArray &name : names.split('\0')) {
        const ssize_t size = lgetxattr(from.constData(), name.constData(), value.data(), XATTR_SIZE_MAX);
        if (size >= 0)
            fsetxattr(to, name.constData(), value.constData(), static_cast<size_t>(size), 0);
    }
}

} // namespace

StagedFile::StagedFile(QString path)
    : m_path(std::move(path)),
      m_stagedPath(childOf(parentOf(m_path), ".gatehouse-").toUtf8() +
                   QByteArray::number(QRandomGenerator::system()->generate64(), 16))
{
}

StagedFile::~StagedFile()
{
    if (m_hasName)
        unlink(m_stagedPath.constData());
}

Result<> StagedFile::stage(const FileState &state)
{
    const auto failed = [this] { return failure(systemError(errno, Attempt::Write, m_path)); };
    if (state.type == FileState::Type::Link) {
        m_hasName = symlink(state.bytes.constData(), m_stagedPath.constData()) == 0;
        return m_hasName ? Result<>() : failed();
    }

    if (access(OwnDescriptors, X_OK) == 0)
        m_file.reset(open(parentOf(m_path).toUtf8().constData(), O_WRONLY | O_TMPFILE | O_CLOEXEC, S_IRUSR | S_IWUSR));
    if (!m_file.isOpen()) {
        m_file.reset(open(m_stagedPath.constData(), O_WRONLY | O_CREAT | O_EXCL | O_CLOEXEC, S_IRUSR | S_IWUSR));
        m_hasName = m_file.isOpen();
    }
    if (!m_file.isOpen())
        return failed();
    if (Result<> inherited = inheritFromOldFile(m_file.number()); !inherited)
        return inherited;
    if (!writeAll(m_file.number(), state.bytes))
        return failed();
    // Last, because writing and changing the owner clear set-id bits. File systems without modes refuse the call.
    if (fchmod(m_file.number(), state.mode) != 0 && errno != EPERM && errno != EOPNOTSUPP)
        return failed();
    return fsync(m_file.number()) == 0 ? Result<>() : failed();
}

Result<> StagedFile::inheritFromOldFile(int descriptor) const
{
    const QByteArray path = m_path.toUtf8();
    struct stat old{};
    struct stat staged{};
    if (lstat(path.constData(), &old) != 0 || !S_ISREG(old.st_mode) || fstat(descriptor, &staged) != 0)
        return {};

    const bool sameOwner = old.st_uid == staged.st_uid && old.st_gid == staged.st_gid;
    if (!sameOwner && fchown(descriptor, old.st_uid, old.st_gid) != 0) {
        return failure(Error::Denied, Tr::tr("Cannot write %1: it belongs to another user or group, and replacing it "
                                             "would change that. Change its owner first.")
                                          .arg(m_path));
    }
    copyAttributes(path, descriptor);
    return {};
}

Result<> StagedFile::moveIntoPlace()
{
    const QByteArray path = m_path.toUtf8();
    // A link cannot replace a file, so it has the other name for a moment.
    const QByteArray nameless = OwnDescriptors + QByteArray::number(m_file.number());
    m_hasName =
        m_hasName || linkat(AT_FDCWD, nameless.constData(), AT_FDCWD, m_stagedPath.constData(), AT_SYMLINK_FOLLOW) == 0;
    // While it is open for writing, nobody could execute it.
    const int fault = errno;
    m_file.reset(-1);
    if (!m_hasName)
        return failure(systemError(fault, Attempt::Write, m_path));
    if (std::rename(m_stagedPath.constData(), path.constData()) != 0)
        return failure(systemError(errno, Attempt::Write, m_path));
    m_hasName = false;
    return {};
}

} // namespace gatehouse
