#pragma once

#include "services/mcp/McpOverview.h"
#include "services/tools/Tool.h"

namespace gatehouse {

/// One of a server's tools, as it was defined when the model was offered it.
class McpTool final : public Tool {
public:
    McpTool(McpOffer offer, std::shared_ptr<McpServer> server);

    ToolSpec spec() const override { return m_spec; }
    Kind kind() const override { return Kind::Run; }
    Prepared prepare(const Json &arguments, const PrepareContext &context) const override;
    Result<ToolOutcome> commit(Permit permit, const Json &arguments, const CommitContext &context) const override;

private:
    Result<Json> ask(McpSession &session, const McpCall &call, const CommitContext &context,
                     const Patience &patience) const;
    ToolOutcome outcomeOfFailure(const Error &error, bool wasSent) const;

    McpOffer m_offer;
    ToolSpec m_spec;
    std::shared_ptr<McpServer> m_server;
};

} // namespace gatehouse
