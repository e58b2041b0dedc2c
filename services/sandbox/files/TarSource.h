#pragma once

#include "services/workspace/Posix.h"
#include "services/workspace/Workspace.h"

struct archive;

namespace gatehouse {

/// Packs files of this computer into a tar archive, a piece at a time, so that none is ever held whole.
class TarSource {
public:
    struct Member {
        QString name;
        FileInfo info;     ///< Once it is packed, with the size and the mode that it had then.
        qint64 offset = 0; ///< Of its content in the archive.
    };

    explicit TarSource(QList<Member> members);
    ~TarSource();
    Q_DISABLE_COPY_MOVE(TarSource)

    /// Empty at the end.
    Result<QByteArray> next();

    const QList<Member> &members() const { return m_members; }
    /// Of the files' content so far.
    qint64 bytesPacked() const { return m_bytesPacked; }

private:
    static ssize_t collect(archive *handle, void *source, const void *bytes, size_t size);
    Result<> beginMember(Member &member);
    Result<> packContent(const QString &path);

    QList<Member> m_members;
    qsizetype m_begun = 0;
    archive *m_archive;
    bool m_isClosed = false;
    Descriptor m_file;
    qint64 m_unpacked = 0; ///< Of that file.
    qint64 m_bytesPacked = 0;
    qint64 m_archiveSize = 0;
    QByteArray m_buffer;
    QByteArray m_ready;
};

} // namespace gatehouse
