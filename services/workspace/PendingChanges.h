#pragma once

#include "services/workspace/Workspace.h"

#include <QMap>

namespace gatehouse {

/// Another workspace's files as they will be once some changes have been made. add() must not race with reading.
class PendingChanges final : public WorkspaceReader {
public:
    explicit PendingChanges(const WorkspaceReader &base) : m_base(base) {}

    void add(const ChangeSet &changes);

    QString folder() const override { return m_base.folder(); }
    Result<QString> resolve(const QString &path) const override;
    Result<FileInfo> stat(const QString &path) const override;
    Result<QByteArray> read(const QString &path, qint64 maxBytes) const override;
    Result<Listing> list(const QString &folder, Depth depth, qsizetype limit) const override;
    Result<SearchResult> search(const SearchQuery &query, std::stop_token stop) const override;

private:
    /// Whether what the base has at this path no longer counts.
    bool covers(const QString &path) const;

    const WorkspaceReader &m_base;
    QMap<QString, FileState> m_states;
};

} // namespace gatehouse
