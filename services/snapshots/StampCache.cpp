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
    while (format == StampCacheFormat && stream.status() == QDataStream::Ok && !stream.atEnd()) {
        QByteArray path;
        Record record;
        bool executable = false;
        stream >> path >> record.stamp >> record.entry.id >> executable >> record.mode;
        record.entry.mode = executable ? GIT_FILEMODE_BLOB_EXECUTABLE : GIT_FILEMODE_BLOB;
        m_records.insert(QString::fromUtf8(path), record);
    }
    if (stream.status() != QDataStream::Ok)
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
    m_changed = std::exchange(m_records[path], record) != record || m_changed;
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
    m_changed = true;
}

void StampCache::save()
{
    QSaveFile file(m_file);
    if (!m_changed || !file.open(QIODevice::WriteOnly))
        return;
    QByteArray bytes;
    QDataStream stream(&bytes, QIODevice::WriteOnly);
    stream << StampCacheFormat;
    for (auto record = m_records.cbegin(); record != m_records.cend(); ++record) {
        stream << record.key().toUtf8() << record->stamp << record->entry.id
               << (record->entry.mode == GIT_FILEMODE_BLOB_EXECUTABLE) << record->mode;
    }
    file.setPermissions(QFile::ReadOwner | QFile::WriteOwner);
    file.write(bytes);
    m_changed = !file.commit();
}

} // namespace gatehouse
