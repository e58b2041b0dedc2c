#pragma once

#include "models/ThreadInfo.h"
#include "models/sandbox/SandboxRecord.h"
#include "services/agent/RunOptions.h"
#include "services/workspace/Workspace.h"

#include <QSet>

#include <mutex>

namespace gatehouse {

class EventLog;
class OpenSandbox;

/// Where one turn's tools act: the thread's sandbox, or for a thread that never had one, its folder. Blocking.
class TurnPlace {
public:
    /// Fails if the sandbox is gone, or is not what the thread's profile demands. Nothing takes its place.
    static Result<std::unique_ptr<TurnPlace>> reach(const ThreadInfo &thread, const RunOptions &options,
                                                    const Config &config, const std::stop_token &stop);

    explicit TurnPlace(std::unique_ptr<Workspace> folder);
    TurnPlace(std::shared_ptr<OpenSandbox> sandbox, std::stop_token stop);

    Workspace &workspace() const;
    /// Null on this computer.
    const SandboxRecord *sandbox() const;
    /// As it is now, since the user can open the network during a turn.
    Isolation isolation() const;

    /// Records each host that the sandbox was refused in this turn, once. Fails if the sandbox is lost or has expired.
    Result<> watch(EventLog &log);

private:
    Result<> recordRefusals(EventLog &log);

    std::unique_ptr<Workspace> m_folder;
    std::shared_ptr<OpenSandbox> m_sandbox;
    std::stop_token m_stop;
    QDateTime m_begun = QDateTime::currentDateTimeUtc();
    std::mutex m_mutex;
    QSet<QString> m_refused;
};

} // namespace gatehouse
