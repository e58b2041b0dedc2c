#pragma once

#include "services/llm/Providers.h"
#include "services/tools/Tool.h"

namespace gatehouse {

/// `web_search`, through the user's SearXNG if they have one, and otherwise through Tavily.
class SearchTool final : public Tool {
public:
    explicit SearchTool(const Config &config);

    /// Whether there is a SearXNG address or a key for Tavily. Opens no keychain.
    bool isConfigured() const;

    ToolSpec spec() const override;
    Kind kind() const override { return Kind::Run; }
    Prepared prepare(const nlohmann::json &arguments, const PrepareContext &context) const override;
    Result<ToolOutcome> commit(Permit permit, const nlohmann::json &arguments,
                               const CommitContext &context) const override;

private:
    Provider m_service;
};

/// Tavily's key is found and saved as a model provider's is.
Provider tavilyProvider(const Config &config);

} // namespace gatehouse
