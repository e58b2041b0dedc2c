#pragma once

#include "models/sandbox/SandboxRecord.h"
#include "services/sandbox/providers/SandboxProvider.h"
#include "services/workspace/Workspace.h"

namespace gatehouse {

class ProjectCopy;
class SandboxWorkspace;
struct PatchSummary;

Error sandboxExpired(const SandboxRecord &record);

/// A sandbox that is ready for use. Blocking.
class OpenSandbox {
public:
    /// Resumes it if it was stopped, and has its setup's secrets masked. Error::Lost if it is gone or has expired.
    /// `stop` also ends every later read.
    static Result<std::shared_ptr<OpenSandbox>> open(const QString &id, const std::stop_token &stop);
    /// Likewise after its TTL, so that its work can still be saved.
    static Result<std::shared_ptr<OpenSandbox>> openAsItIs(SandboxRecord record, const std::stop_token &stop);

    OpenSandbox(SandboxRecord record, std::shared_ptr<SandboxProvider> provider, const std::stop_token &stop);
    ~OpenSandbox();
    Q_DISABLE_COPY_MOVE(OpenSandbox)

    /// The same sandbox under another stop token. It asks the provider nothing.
    Result<std::shared_ptr<OpenSandbox>> another(const std::stop_token &stop) const;

    /// As of opening, with the network that the provider reported then.
    const SandboxRecord &record() const { return m_record; }
    SandboxProvider &provider() const { return *m_provider; }
    SandboxWorkspace &workspace() const { return *m_workspace; }
    /// The project as it was uploaded, and the way back for changes.
    ProjectCopy projectCopy() const;
    /// Writes the unreviewed changes to a file of this computer, whole or not at all.
    Result<PatchSummary> savePatch(const QString &path) const;

    /// Runs the user's own command in the working folder, with its streams byte for byte. Gives the exit code.
    Result<int> stream(SandboxCommand command, const QString &purpose, const std::stop_token &stop) const;

private:
    SandboxRecord m_record;
    std::shared_ptr<SandboxProvider> m_provider;
    std::unique_ptr<SandboxWorkspace> m_workspace;
};

} // namespace gatehouse
