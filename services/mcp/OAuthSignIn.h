#pragma once

#include "services/mcp/McpLaunch.h"

#include <functional>
#include <stop_token>

namespace gatehouse {

/// Blocking. Has the user approve Gatehouse in their browser, which `showPage` opens, and stores the tokens.
Result<> signIn(const McpLaunch &server, const std::function<void(const QUrl &)> &showPage,
                const std::stop_token &stop);

} // namespace gatehouse
