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
    QString identity() const override { return m_base.identity(); }
    quint32 newFileMode() const override { return m_base.newFileMode(); }
    Result<QString> resolve(const QString &path) const override;
    Result<FileInfo> stat(const QString &path) const override;
    Result<QByteArray> read(const QString &path, qint64 maxBytes) const override;
    Result<Listing> list(const QString &folder, Depth depth, qsizetype limit) const override;
    Result<SearchResult> search(const SearchQuery &query, const std::stop_token &stop) const override;

private:
    /// Whether the base has nothing to add under this path, because the changes make or replace it.
    bool hidesBaseUnder(const QString &path) const;

    const WorkspaceReader &m_base;
    QMap<QString, FileState> m_states;
    bool m_changesLinks = false;
};

} // namespace gatehouse
