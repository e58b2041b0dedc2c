#include "services/sandbox/files/TarSource.h"

#include "models/Tr.h"
#include "services/sandbox/files/LibArchive.h"

#include <fcntl.h>
#include <sys/stat.h>

namespace gatehouse {
namespace {

constexpr qsizetype PackedPiece = qsizetype{128} << 10;

Error changedWhilePacked(const QString &path)
{
    return {Error::Io, Tr::tr("%1 changed while it was being uploaded. Try again.").arg(path)};
}

} // namespace

TarSource::TarSource(QList<Member> members)
    : m_members(std::move(members)),
      m_archive(LIBARCHIVE(archive_write_new)()),
      m_buffer(PackedPiece, Qt::Uninitialized)
{
    LIBARCHIVE(archive_write_set_format_gnutar)(m_archive);
    // Unblocked, each header arrives as it is written, which tells where the content starts.
    LIBARCHIVE(archive_write_set_bytes_per_block)(m_archive, 0);
    LIBARCHIVE(archive_write_open)(m_archive, this, nullptr, &TarSource::collect, nullptr);
}

TarSource::~TarSource()
{
    // Or it would pad out a file that was broken off. archive_write_fail() prevents that too, but leaks.
    m_isClosed = true;
    LIBARCHIVE(archive_write_free)(m_archive);
}

ssize_t TarSource::collect(archive * /*handle*/, void *source, const void *bytes, size_t size)
{
    auto &self = *static_cast<TarSource *>(source);
    if (self.m_isClosed)
        return -1;
    self.m_ready.append(static_cast<const char *>(bytes), static_cast<qsizetype>(size));
    self.m_archiveSize += static_cast<qint64>(size);
    return static_cast<ssize_t>(size);
}

Result<QByteArray> TarSource::next()
{
    Result<> done;
    while (done && !m_isClosed && m_ready.size() < PackedPiece) {
        if (m_unpacked > 0) {
            done = packContent(m_members[m_begun - 1].info.path);
        } else if (m_begun < m_members.size()) {
            done = beginMember(m_members[m_begun++]);
        } else {
            LIBARCHIVE(archive_write_close)(m_archive);
            m_isClosed = true;
        }
    }
    return done.map([this] { return std::exchange(m_ready, {}); });
}

Result<> TarSource::beginMember(Member &member)
{
    FileInfo &info = member.info;
    const std::unique_ptr<archive_entry, decltype(&archive_entry_free)> entry(LIBARCHIVE(archive_entry_new)(),
                                                                              LIBARCHIVE(archive_entry_free));
    LIBARCHIVE(archive_entry_set_pathname)(entry.get(), qUtf8Printable(member.name));
    LIBARCHIVE(archive_entry_set_mtime)(entry.get(), QDateTime::currentSecsSinceEpoch(), 0);

    if (info.type == FileState::Type::File) {
        m_file.reset(open(qUtf8Printable(info.path), O_RDONLY | O_NOFOLLOW | O_NONBLOCK | O_CLOEXEC));
        struct stat now{};
        if (!m_file.isOpen() || fstat(m_file.number(), &now) != 0)
            return failure(systemError(errno, Attempt::Read, info.path));
        if (!S_ISREG(now.st_mode))
            return failure(changedWhilePacked(info.path));
        info.size = m_unpacked = now.st_size;
        info.mode = now.st_mode & ACCESSPERMS;
        LIBARCHIVE(archive_entry_set_mode)(entry.get(), S_IFREG | info.mode);
        LIBARCHIVE(archive_entry_set_size)(entry.get(), info.size);
        LIBARCHIVE(archive_entry_set_mtime)(entry.get(), now.st_mtim.tv_sec, 0);
    } else if (info.type == FileState::Type::Link) {
        LIBARCHIVE(archive_entry_set_mode)(entry.get(), S_IFLNK | ACCESSPERMS);
        LIBARCHIVE(archive_entry_set_symlink)(entry.get(), info.target.constData());
    } else {
        LIBARCHIVE(archive_entry_set_mode)(entry.get(), S_IFDIR | S_IRWXU | (info.mode & ACCESSPERMS));
    }

    if (LIBARCHIVE(archive_write_header)(m_archive, entry.get()) < ARCHIVE_WARN)
        return failure(Error::Io,
                       Tr::tr("Cannot pack %1: %2.").arg(info.path, LIBARCHIVE(archive_error_string)(m_archive)));
    member.offset = m_archiveSize;
    return {};
}

Result<> TarSource::packContent(const QString &path)
{
    const ssize_t size =
        read(m_file.number(), m_buffer.data(), static_cast<size_t>(std::min<qint64>(m_unpacked, PackedPiece)));
    if (size <= 0)
        return failure(size < 0 ? systemError(errno, Attempt::Read, path) : changedWhilePacked(path));
    LIBARCHIVE(archive_write_data)(m_archive, m_buffer.constData(), static_cast<size_t>(size));
    m_unpacked -= size;
    m_bytesPacked += size;
    return {};
}

} // namespace gatehouse
