#pragma once

#include "services/workspace/Workspace.h"

#include <QSet>

#include <map>

namespace gatehouse {

/// Collects what a sandbox says about its entries, in bounded memory. Each record starts with a letter:
///
///     T seconds \0                                              the sandbox's clock
///     G type mode size inode links changed path \0 target \0    an entry, from GNU find
///     S hexmode size inode links seconds date time zone path // \n    an entry, from stat, which cannot print a NUL
///     L path \0 target \0                                       the target of a link that an S named
///     D path \0                                                 access is denied
class EntryRecords {
public:
    /// Keeps the entries for the paths `asked` about, and the first `limit` of the others.
    EntryRecords(const QStringList &asked, qsizetype limit);

    Result<> read(const QByteArray &piece);
    /// Whether the stream began, and ended between records.
    bool isWhole() const { return m_clock && m_unread.isEmpty(); }

    /// Missing unless it was described.
    Result<FileInfo> asked(const QString &path) const;
    /// By the bytes of their paths, since names that are not UTF-8 can come out alike as text.
    const std::map<QByteArray, FileInfo> &others() const { return m_others; }
    /// How many entries beyond the limit were passed over.
    qsizetype dropped() const { return m_dropped; }

private:
    bool readRecord(char kind, const QByteArray &text, const QByteArray &target);
    bool readFindRecord(const QByteArray &text, const QByteArray &target);
    bool readStatRecord(const QByteArray &text);
    bool keep(const QByteArray &path, FileInfo info, const QByteArray &inode, const QByteArray &changed);

    std::map<QByteArray, FileInfo> m_asked;
    std::map<QByteArray, FileInfo> m_others;
    QSet<QByteArray> m_denied;
    qsizetype m_limit;
    qsizetype m_dropped = 0;
    qint64 m_received = 0;
    std::optional<qint64> m_clock;
    QByteArray m_unread;
};

/// Whether a sandbox's stamp counts fractions of a second.
bool isFineStamp(const QByteArray &stamp);

/// Whether a relative path is plain names between single slashes, none of them `.` or `..`.
bool isPlainPath(const QByteArray &path);

Error unreadableAnswer();

} // namespace gatehouse
