#pragma once

#include "app/cli/CommandLine.h"
#include "app/terminal/Exit.h"

namespace gatehouse {

class Interruptions;

/// The sandbox of a headless run, from its creation to its patch and its deletion.
class RunSandbox {
public:
    /// Both must outlive it.
    RunSandbox(const CommandLine &line, const Interruptions &interruptions);

    /// Provides the one that is asked for, if any. Gives the one that the thread is to move to.
    tl::expected<std::optional<ThreadSandbox>, Exit> begin(const ThreadInfo &thread);
    /// Writes `--sandbox-patch`, and deletes the sandbox if this run made it. It also works after a signal.
    Result<> end();

private:
    Result<ThreadSandbox> provide(const SandboxRequest &request, const ThreadInfo &thread);
    Result<> writePatch();

    const CommandLine &m_line;
    const Interruptions &m_interruptions;
    bool m_wantsPatch = false;
    bool m_created = false;
    QString m_id;
    QStringList m_omitted;
};

} // namespace gatehouse
