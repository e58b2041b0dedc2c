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

/// The tools that one run offers its model.
class OfferedTools {
public:
    explicit OfferedTools(const RunOptions &options);

    const QList<ToolSpec> &specs() const { return m_specs; }
    BoundCall bind(const ToolCall &call) const;

private:
    ToolOutcome notOffered(const QString &name) const;

    QList<ToolSpec> m_specs;
};

const Tool *findWorkspaceTool(const QString &name);

} // namespace gatehouse
