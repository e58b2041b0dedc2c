#pragma once

#include "models/Action.h"
#include "models/Result.h"
#include "services/gate/Permit.h"

#include <functional>
#include <stop_token>

namespace gatehouse {

/// The half of a workspace that cannot change anything. Blocking, and safe to call from several threads at once.
class WorkspaceReader {
public:
    WorkspaceReader() = default;
    virtual ~WorkspaceReader() = default;
    Q_DISABLE_COPY_MOVE(WorkspaceReader)

    /// The working folder.
    virtual QString folder() const = 0;

    /// Makes a path absolute and resolves its links. It need not exist.
    virtual Result<QString> resolve(const QString &path) const = 0;
    virtual Result<QByteArray> read(const QString &path, qint64 maxBytes) const = 0;
};

/// The place where tools act: the local folder, or a sandbox. Confining paths is the gate's job.
class Workspace : public WorkspaceReader {};

} // namespace gatehouse
