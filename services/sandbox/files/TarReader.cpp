#include "services/sandbox/files/TarReader.h"

#include "models/Tr.h"
#include "services/sandbox/files/LibArchive.h"

namespace gatehouse {
namespace {

constexpr qsizetype TarPiece = qsizetype{64} << 10;
constexpr qint64 LongestTarHeader = qint64{1} << 20;

Error damagedArchive()
{
    return {Error::Io, Tr::tr("The archive from the sandbox is damaged or cut short. Try again.")};
}

QByteArray bareName(QByteArray name)
{
    if (name.startsWith("./"))
        name.remove(0, 2);
    if (name.size() > 1 && name.endsWith('/'))
        name.chop(1);
    return name;
}

TarEntry tarEntryFrom(archive_entry *header)
{
    TarEntry entry{.name = bareName(LIBARCHIVE(archive_entry_pathname)(header)),
                   .mode = LIBARCHIVE(archive_entry_perm)(header),
                   .size = LIBARCHIVE(archive_entry_size)(header)};
    if (const char *original = LIBARCHIVE(archive_entry_hardlink)(header)) {
        entry.type = TarEntry::Type::HardLink;
        entry.target = bareName(original);
    } else if (S_ISLNK(LIBARCHIVE(archive_entry_mode)(header))) {
        entry.type = TarEntry::Type::Link;
        entry.target = LIBARCHIVE(archive_entry_symlink)(header);
    } else if (S_ISDIR(LIBARCHIVE(archive_entry_mode)(header))) {
        entry.type = TarEntry::Type::Folder;
    } else if (S_ISREG(LIBARCHIVE(archive_entry_mode)(header))) {
        entry.type = TarEntry::Type::File;
    }
    return entry;
}

} // namespace

TarReader::TarReader(QFile &file)
    : m_file(file), m_archive(LIBARCHIVE(archive_read_new)()), m_readUpTo(LongestTarHeader)
{
    LIBARCHIVE(archive_read_support_format_empty)(m_archive);
    LIBARCHIVE(archive_read_support_format_tar)(m_archive);
    LIBARCHIVE(archive_read_set_format_option)(m_archive, "tar", "read_concatenated_archives", "1");
    // It would read the file that follows one named ._x into memory.
    LIBARCHIVE(archive_read_set_format_option)(m_archive, "tar", "mac-ext", nullptr);
    m_isOpen = file.seek(0) &&
               LIBARCHIVE(archive_read_open)(m_archive, this, nullptr, &TarReader::supply, nullptr) == ARCHIVE_OK;
}

TarReader::~TarReader()
{
    LIBARCHIVE(archive_read_free)(m_archive);
}

ssize_t TarReader::supply(archive * /*handle*/, void *reader, const void **buffer)
{
    auto &self = *static_cast<TarReader *>(reader);
    if (self.m_file.pos() > self.m_readUpTo)
        return ARCHIVE_FATAL;
    self.m_buffer.resize(TarPiece);
    *buffer = self.m_buffer.constData();
    return self.m_file.read(self.m_buffer.data(), TarPiece);
}

Result<std::optional<TarEntry>> TarReader::next()
{
    archive_entry *header = nullptr;
    const int status = m_isOpen ? LIBARCHIVE(archive_read_next_header)(m_archive, &header) : ARCHIVE_FATAL;
    if (status == ARCHIVE_EOF)
        return std::nullopt;
    // A warning is about a name that the locale cannot hold, which then comes as its bytes.
    if (status != ARCHIVE_OK && status != ARCHIVE_WARN)
        return failure(damagedArchive());
    TarEntry entry = tarEntryFrom(header);
    m_readUpTo = m_file.pos() + std::clamp<qint64>(entry.size, 0, m_file.size()) + LongestTarHeader;
    return entry;
}

Result<> TarReader::readContent(const ByteSink &take)
{
    for (;;) {
        QByteArray piece(TarPiece, Qt::Uninitialized);
        const ssize_t size = LIBARCHIVE(archive_read_data)(m_archive, piece.data(), TarPiece);
        if (size <= 0)
            return size == 0 ? Result<>() : failure(damagedArchive());
        piece.truncate(size);
        if (Result<> taken = take(piece); !taken)
            return taken;
    }
}

} // namespace gatehouse
