#pragma once

#include "models/ToolOutcome.h"
#include "services/gate/PathRules.h"
#include "services/llm/ModelClient.h"
#include "services/text/EncodingChoices.h"
#include "services/workspace/Workspace.h"

#include <nlohmann/json_fwd.hpp>

namespace gatehouse {

class BackgroundCommands;

/// All that preparing a call may use. Nothing here can change anything.
struct PrepareContext {
    const WorkspaceReader &files; ///< As they will be after the batch's earlier changes.
    const PathRules &paths;
    const EncodingChoices &encodings;
    std::stop_token stop;
    bool containsCommands = false;
};

struct CommitContext {
    Workspace &workspace;
    const PathRules &paths;
    const EncodingChoices &encodings;
    std::function<void(const QString &tail)> showOutput;
    std::stop_token stop;
    BackgroundCommands *background = nullptr;
    /// Puts a further action of the same call to the gate. Error::Denied, with the reason, if it is declined.
    std::function<Result<Permit>(const Action &)> permitNext;
};

/// Either the whole answer (a free read, a mistake in the call), or the side effect that the call asks for.
using Prepared = std::variant<ToolOutcome, Action>;

/// A tool has two halves, with the gate between them. It keeps no state, so calls may be prepared in parallel.
class Tool {
public:
    enum class Kind {
        Read, ///< Needs the gate only for a secret file.
        Edit, ///< Its effect is known exactly, so later calls of its batch can be prepared on top of it.
        Run,  ///< Its effect is unknown until it has run, so a file call after it starts a new batch.
    };

    Tool() = default;
    virtual ~Tool() = default;
    Q_DISABLE_COPY_MOVE(Tool)

    virtual ToolSpec spec() const = 0;
    virtual Kind kind() const = 0;

    /// `arguments` is an object that fits the spec's schema. The same files and arguments give the same action.
    virtual Prepared prepare(const nlohmann::json &arguments, const PrepareContext &context) const = 0;

    /// Carries out the action that prepare() returned. A file that has changed since is never written: that is
    /// Error::Conflict, with nothing done, and the call is prepared again.
    virtual Result<ToolOutcome> commit(Permit permit, const nlohmann::json &arguments,
                                       const CommitContext &context) const = 0;
};

} // namespace gatehouse
