#pragma once

#include "services/workspace/Workspace.h"

#include <QStringList>

namespace gatehouse {

/// This computer's files and shell.
class LocalWorkspace final : public Workspace {
public:
    /// Blocking: resolves `folder`. Commands do not inherit the variables named in `hiddenVariables`.
    explicit LocalWorkspace(const QString &folder, QStringList hiddenVariables = {});

    QString folder() const override { return m_folder; }
    quint32 newFileMode() const override { return m_newFileMode; }
    Result<QString> resolve(const QString &path) const override;
    Result<FileInfo> stat(const QString &path) const override;
    Result<QByteArray> read(const QString &path, qint64 maxBytes) const override;
    Result<Listing> list(const QString &folder, Depth depth, qsizetype limit) const override;
    Result<QList<Result<Listing>>> listEach(const QStringList &folders, qsizetype limit) const override;
    Result<SearchResult> search(const SearchQuery &query, const std::stop_token &stop) const override;

protected:
    Result<> put(const FileChange &change) override;
    Result<> remove(const QList<FileChange> &changes, qsizetype &done) override;
    Result<CommandResult> execute(const Command &command, const ChunkSink &take, const std::stop_token &stop) override;

private:
    QString m_folder;
    QStringList m_hiddenVariables;
    quint32 m_newFileMode;
};

} // namespace gatehouse
