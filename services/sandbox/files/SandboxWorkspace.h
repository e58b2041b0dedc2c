#pragma once

#include "services/sandbox/files/SandboxLink.h"
#include "services/workspace/Workspace.h"

namespace gatehouse {

/// A sandbox's files and shell, over any provider. It needs a POSIX shell there, with the utilities of GNU or BusyBox,
/// and takes nothing that the sandbox sends on trust. Once the sandbox is gone, every call is Error::Lost.
class SandboxWorkspace final : public Workspace {
public:
    /// Asks the sandbox nothing. `stop` ends every call that has no token of its own, transfers and reviews included.
    SandboxWorkspace(std::shared_ptr<SandboxProvider> provider, QString id, QString folder, std::stop_token stop = {});

    const SandboxLink &link() const { return m_link; }
    /// Set once any call has found the sandbox lost, even one whose failure its caller passed over.
    std::optional<Error> lost() const { return m_link.lost(); }

    QString folder() const override { return m_folder; }
    QString identity() const override { return m_link.name() + u':' + m_folder; }
    Result<QString> resolve(const QString &path) const override;
    Result<FileInfo> stat(const QString &path) const override;
    Result<QByteArray> read(const QString &path, qint64 maxBytes) const override;
    Result<Listing> list(const QString &folder, Depth depth, qsizetype limit) const override;
    Result<SearchResult> search(const SearchQuery &query, const std::stop_token &stop) const override;
    Result<QList<Result<FileInfo>>> statEach(const QStringList &paths) const override;
    Result<QList<Result<Listing>>> listEach(const QStringList &folders, qsizetype limit) const override;
    Result<> readEach(const QStringList &paths, qint64 maxBytes, const FileSink &take) const override;

protected:
    Result<> put(const FileChange &change) override;
    Result<> remove(const QList<FileChange> &changes, qsizetype &done) override;
    Result<CommandResult> execute(const Command &command, const ChunkSink &take, const std::stop_token &stop) override;

private:
    Result<QString> home() const;
    /// Hands over those of `unread` that one archive brings, and takes them out of it.
    Result<> readArchived(QStringList &unread, qint64 maxBytes, const FileSink &take) const;

    SandboxLink m_link;
    QString m_folder;
    std::mutex m_replacing;
};

} // namespace gatehouse
