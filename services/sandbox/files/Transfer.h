#pragma once

#include "services/sandbox/files/SandboxWorkspace.h"

namespace gatehouse {

// Copying a file or a folder to or from a sandbox. These are the user's own acts, with both ends named by the user: no
// tool leads here. Blocking; the workspace's stop token cancels them.

/// In bytes. `total` is 0 if it is not known.
using TransferProgress = std::function<void(qint64 done, qint64 total)>;

struct TransferOptions {
    /// Replace a file that is at the destination, and merge into a folder. Otherwise either is Error::Conflict.
    bool replace = false;
    TransferProgress progress;
};

struct TransferReport {
    qsizetype files = 0; ///< Links count too.
    qint64 bytes = 0;
    QStringList skipped; ///< Sentences, safe to show, on what was left out and why.
};

class TarSource;

/// Unpacks an archive into a folder of the sandbox, which is made if need be. `copy` gets each piece too.
Result<TransferReport> sendArchive(const SandboxLink &link, TarSource &archive, const QString &folder,
                                   const TransferProgress &progress, const ByteSink &copy = {});

/// Makes `remotePath` a copy of `localPath`. Secret files and `.git` inside a folder stay behind, and a home folder is
/// refused.
Result<TransferReport> upload(const SandboxWorkspace &sandbox, const QString &localPath, const QString &remotePath,
                              const TransferOptions &options = {});

/// Makes `localPath` a copy of `remotePath`. Whatever the sandbox sends, nothing is written outside that path or into
/// a `.git`. A download that fails or is cancelled on the way leaves nothing behind.
Result<TransferReport> download(const SandboxWorkspace &sandbox, const QString &remotePath, const QString &localPath,
                                const TransferOptions &options = {});

/// Whether any name in the path is `.git`, in whatever case.
bool leadsIntoGitData(const QString &path);
/// Whether a link at this relative path points to nothing above the place where that path starts.
bool staysInside(const QString &path, const QByteArray &target);

} // namespace gatehouse
