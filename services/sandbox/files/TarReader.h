#pragma once

#include "services/sandbox/providers/SandboxProvider.h"

#include <QFile>

struct archive;

namespace gatehouse {

/// Nothing in it has been checked.
struct TarEntry {
    enum class Type { File, Folder, Link, HardLink, Special };

    QByteArray name; ///< Without a leading "./" or a trailing slash.
    Type type = Type::Special;
    QByteArray target; ///< Of a hard link, in the form of `name`; of a link, as it is.
    quint32 mode = 0;
    qint64 size = 0;
};

/// Reads tar archives, one after another, from a sandbox. It knows no other format, and writes nothing.
class TarReader {
public:
    /// Reads `file` from its start.
    explicit TarReader(QFile &file);
    ~TarReader();
    Q_DISABLE_COPY_MOVE(TarReader)

    /// Nothing at the end.
    Result<std::optional<TarEntry>> next();
    /// The content of the entry that next() gave.
    Result<> readContent(const ByteSink &take);

private:
    static ssize_t supply(archive *handle, void *reader, const void **buffer);

    QFile &m_file;
    archive *m_archive;
    bool m_isOpen = false;
    QByteArray m_buffer;
    qint64 m_readUpTo = 0; ///< The library holds a whole header in memory, so it may read only so far.
};

} // namespace gatehouse
