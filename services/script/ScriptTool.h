#pragma once

#include "services/agent/RunOptions.h"
#include "services/tools/Tool.h"

namespace gatehouse {

/// A script is a subagent of its own kind, whose brief is the code and whose model is the engine.
bool isScript(const Delegation *delegation);

/// `js_eval`. It only prepares the Delegation, which runScript() carries out.
class ScriptTool final : public Tool {
public:
    ScriptTool(ScriptSettings settings, const ScriptOptions &options);

    /// This tool, or nothing while scripts are off.
    QList<const Tool *> offered() const;
    const ScriptSettings &settings() const { return m_settings; }
    bool exposes(const QString &toolName) const;

    ToolSpec spec() const override;
    Kind kind() const override { return Kind::Run; }
    Prepared prepare(const nlohmann::json &arguments, const PrepareContext &context) const override;
    Result<ToolOutcome> commit(Permit permit, const nlohmann::json &arguments,
                               const CommitContext &context) const override;

private:
    ScriptSettings m_settings;
};

} // namespace gatehouse
