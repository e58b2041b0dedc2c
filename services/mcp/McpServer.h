#pragma once

#include "services/mcp/McpSession.h"
#include "services/mcp/McpToolInfo.h"
#include "services/text/OutputBuffer.h"

namespace gatehouse {

/// One server's life: it starts on a thread of its own, follows its list of tools, and starts again when it is needed
/// after a crash. Safe from any thread; only withSession(), the waits and the destructor block.
class McpServer {
public:
    enum class Phase { Starting, Ready, NeedsSignIn, Failed };

    struct Status {
        Phase phase = Phase::Starting;
        QString problem;
        /// Kept after a crash, since a call starts the server again.
        QList<McpToolInfo> tools;
    };

    /// `fingerprint` is that of its definition.
    McpServer(McpLaunch launch, QString fingerprint);

    const McpLaunch &launch() const { return m_launch; }
    Status status() const;
    /// What it wrote to its error stream or sent as log messages, with keys masked.
    QString log() const;

    void restart();
    /// Gives one that has failed another try, where that may help. One that has never worked is not waited for again.
    void revive();
    /// For good. It does not wait.
    void retire();
    void awaitEnd() { m_thread.end(); }

    /// Whether it is neither starting nor reading a changed list.
    bool isSettled() const;
    void awaitSettled(const Patience &patience) const;

    /// Hands `use` the session, as long as `tool` is still defined as it was. If the server has forgotten the session,
    /// it does so once more with a new one.
    Result<Json> withSession(const McpToolInfo &tool, const std::stop_token &stop,
                             const std::function<Result<Json>(McpSession &, const Patience &)> &use);

private:
    static constexpr int MostReadingsInRow = 4;

    struct State {
        bool wantsStart = true;
        bool isStarting = false;
        bool isAwaited = true;
        bool isRetired = false;
        bool hasWorked = false;
        std::shared_ptr<McpSession> session;
        std::optional<Error> end;
        QList<McpToolInfo> tools;
        int changesHeard = 0;
        int changesRead = 0;
        int readingsSinceCall = 0;

        bool isComing() const { return (wantsStart || isStarting) && !isRetired; }
        bool isOver() const { return wantsStart || end; }
        /// Some servers announce a change each time that they are asked. Such a one is not waited for.
        bool isRestless() const { return readingsSinceCall >= MostReadingsInRow; }
        bool isSettled() const { return isComing() ? !isAwaited : end || changesRead == changesHeard || isRestless(); }
    };

    void live(const std::stop_token &stop);
    void followLists(McpSession &session, const Json &capabilities, const std::stop_token &stop);
    Result<QList<McpToolInfo>> readLists(McpSession &session, const Json &capabilities, const Patience &patience) const;
    Result<std::shared_ptr<McpSession>> sessionFor(const McpToolInfo &tool, const std::stop_token &stop);
    void noteEnd(const Error &cause);
    void addToLog(const QByteArray &text);

    McpLaunch m_launch;
    QString m_fingerprint;
    Watched<State> m_state;
    Watched<OutputBuffer> m_log;
    ServingThread m_thread;
};

} // namespace gatehouse
