#pragma once

#include "services/sandbox/providers/SandboxProvider.h"

#include <mutex>
#include <optional>

namespace gatehouse {

/// One of Gatehouse's own scripts about files. It runs in `/` and in the C locale.
struct FileScript {
    QString text;
    ByteSource input;
    ByteSink output;
    bool mayTakeLong = false; ///< It moves content, so only a stop ends it.
};

struct ScriptEnding {
    int exitCode = 0;
    QString complaint; ///< The start of what it wrote to its standard error, made safe to show.
};

/// The way to one sandbox, which notices when that is lost. Blocking, and safe to use from several threads.
class SandboxLink {
public:
    SandboxLink(std::shared_ptr<SandboxProvider> provider, QString id, std::stop_token stop);

    /// The provider's name and the sandbox's ID.
    QString name() const;
    const std::stop_token &stop() const { return m_stop; }
    /// Set once any call has found the sandbox lost.
    std::optional<Error> lost() const;

    Result<ScriptEnding> run(const FileScript &script) const { return run(script, m_stop); }
    Result<ScriptEnding> run(const FileScript &script, const std::stop_token &stop) const;
    /// For what the user has asked for, which is stored as their decision.
    Result<ScriptEnding> runForUser(FileScript script, const QString &purpose) const;
    Result<int> execute(const SandboxCommand &command, const std::stop_token &stop) const;
    /// Removes what an interrupted script has left. It is tried after a stop too, briefly.
    void discard(const QString &path) const;

private:
    void notice(const Error &error) const;

    std::shared_ptr<SandboxProvider> m_provider;
    QString m_id;
    std::stop_token m_stop;
    mutable std::mutex m_mutex;
    mutable std::optional<Error> m_lost;
};

/// Success if the script exited with 0. Otherwise `attempt`, a sentence, followed by the script's complaint.
Result<> checkEnding(const Result<ScriptEnding> &ending, const QString &attempt);

/// Paths as input for `xargs -0`.
ByteSource sourceOfPaths(const QStringList &paths);

/// A new name in `folder`, for something that is made ready there and then renamed.
QString stagingPathIn(const QString &folder);

} // namespace gatehouse
