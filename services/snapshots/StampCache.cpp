#include "services/snapshots/StampCache.h"

#include <QDataStream>
#include <QFile>
#include <QSaveFile>

namespace gatehouse {
namespace {

constexpr quint32 StampCacheFormat = 1;
constexpr qsizetype SpareRecords = 1000;

} // namespace

StampCache::StampCache(QString file) : m_file(std::move(file))
{
    QFile source(m_file);
    const QByteArray bytes = source.open(QIODevice::ReadOnly) ? source.readAll() : QByteArray();
    QDataStream stream(bytes);
    quint32 format = 0;
    stream >> format;
    qsizetype count = 0;
    while (format == StampCacheFormat && stream.status() == QDataStream::Ok && !stream.atEnd()) {
        QByteArray path;
        Record record;
        bool executable = false;
        stream >> path >> record.stamp >> record.entry.id >> executable >> record.mode;
        record.entry.mode = executable ? GIT_FILEMODE_BLOB_EXECUTABLE : GIT_FILEMODE_BLOB;
        m_records.insert(QString::fromUtf8(path), record);
        ++count;
    }
    if (format == StampCacheFormat && stream.status() == QDataStream::Ok)
        m_savedCount = count;
    else
        m_records.clear();
}

std::optional<TreeEntry> StampCache::find(const QString &path, const FileInfo &info) const
{
    const auto record = m_records.constFind(path);
    if (record == m_records.constEnd() || info.stamp.isEmpty() || record->stamp != info.stamp ||
        record->mode != info.mode) {
        return std::nullopt;
    }
    return record->entry;
}

void StampCache::remember(const QString &path, const FileInfo &info, const TreeEntry &entry)
{
    // A file that has only just changed may change again and keep its stamp.
    const Record record{.stamp = info.settled ? info.stamp : QByteArray(), .entry = entry, .mode = info.mode};
    if (std::exchange(m_records[path], record) != record)
        m_unsaved.append(path);
}

std::optional<quint32> StampCache::lastMode(const QString &path) const
{
    return m_records.contains(path) ? std::optional(m_records.value(path).mode) : std::nullopt;
}

void StampCache::forgetOthers(const FileTree &current)
{
    if (m_records.size() <= 2 * current.size() + SpareRecords)
        return;
    m_records.removeIf([&current](QHash<QString, Record>::iterator record) { return !current.contains(record.key()); });
    m_savedCount.reset();
}

void StampCache::save()
{
    if (m_savedCount && m_unsaved.isEmpty())
        return;
    const qsizetype count = m_savedCount.value_or(0) + m_unsaved.size();
    if (m_savedCount && count <= (2 * m_records.size()) + SpareRecords && append())
        m_savedCount = count;
    else
        m_savedCount = rewrite() ? std::optional(m_records.size()) : std::nullopt;
    m_unsaved.clear();
}

void StampCache::write(QDataStream &stream, const QString &path, const Record &record)
{
    stream << path.toUtf8() << record.stamp << record.entry.id << (record.entry.mode == GIT_FILEMODE_BLOB_EXECUTABLE)
           << record.mode;
}

bool StampCache::append()
{
    QByteArray bytes;
    QDataStream stream(&bytes, QIODevice::WriteOnly);
    for (const QString &path : std::as_const(m_unsaved))
        write(stream, path, m_records.value(path));
    // In one write, since another thread or process may be adding its own.
    QFile file(m_file);
    if (!file.open(QIODevice::Append | QIODevice::ExistingOnly | QIODevice::Unbuffered))
        return false;
    const qint64 sizeBefore = file.size();
    if (file.write(bytes) == bytes.size())
        return true;
    file.resize(sizeBefore); // half a record would spoil all the others
    return false;
}

bool StampCache::rewrite()
{
    QByteArray bytes;
    QDataStream stream(&bytes, QIODevice::WriteOnly);
    stream << StampCacheFormat;
    for (const auto &[path, record] : std::as_const(m_records).asKeyValueRange())
        write(stream, path, record);
    QSaveFile file(m_file);
    return file.open(QIODevice::WriteOnly) && file.setPermissions(QFile::ReadOwner | QFile::WriteOwner) &&
           file.write(bytes) == bytes.size() && file.commit();
}

} // namespace gatehouse
