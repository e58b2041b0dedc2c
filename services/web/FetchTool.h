#pragma once

#include "services/net/Proxy.h"
#include "services/tools/Tool.h"

namespace gatehouse {

/// `fetch_url`. It runs on this computer, whatever the workspace.
class FetchTool final : public Tool {
public:
    /// Whether the user has named a host. Called from any thread.
    using HostTest = std::function<bool(const QString &host)>;

    FetchTool(ProxySettings proxy, HostTest userNamed) : m_proxy(std::move(proxy)), m_userNamed(std::move(userNamed)) {}

    ToolSpec spec() const override;
    Kind kind() const override { return Kind::Run; }
    Prepared prepare(const nlohmann::json &arguments, const PrepareContext &context) const override;
    Result<ToolOutcome> commit(Permit permit, const nlohmann::json &arguments,
                               const CommitContext &context) const override;

private:
    Result<Action> requestFor(QUrl url, const QString &redirectedFrom = {}) const;
    Result<ToolOutcome> fetch(Permit permit, const nlohmann::json &arguments, const CommitContext &context,
                              int redirectsLeft) const;

    ProxySettings m_proxy;
    HostTest m_userNamed;
};

} // namespace gatehouse
