#pragma once

#include "services/agent/ConversationTools.h"
#include "services/agent/RunOptions.h"
#include "services/base/Json.h"
#include "services/tools/Tool.h"

namespace gatehouse {

/// A call matched with its tool. If there is a `mistake`, that is its result; otherwise one of the two tools is set.
struct BoundCall {
    QString id;
    Json arguments;
    const Tool *tool = nullptr;
    const ConversationTool *conversationTool = nullptr;
    std::optional<ToolOutcome> mistake;

    bool is(Tool::Kind kind) const { return tool != nullptr && tool->kind() == kind; }
};

/// The tools that one run offers its model. Only an MCP server changes them, since they begin what providers cache.
class OfferedTools {
public:
    /// `others` come after the workspace's tools, and must outlive this.
    OfferedTools(const RunOptions &options, const QList<const Tool *> &others);

    /// Less the tools that speak to the user or about the goal.
    OfferedTools forSubagent(bool mayDelegate) const;
    /// In place of the earlier ones. They come last, so that a change leaves the others where a cache has them.
    void setMcpTools(const QList<const Tool *> &tools);

    const QList<ToolSpec> &specs() const { return m_specs; }
    BoundCall bind(const ToolCall &call) const;

private:
    explicit OfferedTools(QList<const Tool *> tools);

    ToolOutcome notOffered(const QString &name) const;

    bool m_isForSubagent = false;
    QList<const Tool *> m_tools;
    bool m_readOnly = false;
    QList<ToolSpec> m_specs;
};

} // namespace gatehouse
