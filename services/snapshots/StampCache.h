#pragma once

#include "services/snapshots/ObjectStore.h"
#include "services/workspace/Workspace.h"

#include <QDataStream>
#include <QHash>

namespace gatehouse {

/// Remembers what each file held when it had a stamp. Losing it costs only time, so no failure here is an error.
class StampCache {
public:
    explicit StampCache(QString file);

    std::optional<TreeEntry> find(const QString &path, const FileInfo &info) const;
    /// `entry` is what was read after `info` was.
    void remember(const QString &path, const FileInfo &info, const TreeEntry &entry);
    /// The permission bits that a file last had, even if it is gone.
    std::optional<quint32> lastMode(const QString &path) const;

    /// Once most records are of files that `current` lacks, those are dropped.
    void forgetOthers(const FileTree &current);
    void save();

private:
    struct Record {
        QByteArray stamp;
        TreeEntry entry;
        quint32 mode = 0;

        bool operator==(const Record &) const = default;
    };

    static void write(QDataStream &stream, const QString &path, const Record &record);
    bool append();
    bool rewrite();

    QString m_file;
    QHash<QString, Record> m_records;
    QStringList m_unsaved;
    /// How many records the file has, where a later one outweighs an earlier. None if it cannot be added to.
    std::optional<qsizetype> m_savedCount;
};

} // namespace gatehouse
