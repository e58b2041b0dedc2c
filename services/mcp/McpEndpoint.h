#pragma once

#include "services/mcp/McpTransport.h"
#include "services/mcp/OAuthTokens.h"

namespace gatehouse {

/// HTTP to a remote server, with the user's headers or their sign-in. Safe from any thread.
class McpEndpoint {
public:
    explicit McpEndpoint(const McpLaunch &launch) : m_launch(launch), m_tokens(launch) {}

    /// An empty URL is the server's own. Error::Auth if the server wants a sign-in; any other status is a response.
    Result<HttpResponse> send(HttpRequest request, const Patience &patience, const BodySink &sink = {});
    /// With the token at hand. Renewing it, or unlocking a keychain, could hold up a quit.
    void sendFarewell(HttpRequest request, const Patience &patience);

    const QUrl &url() const { return m_launch.url; }

private:
    HttpRequest completed(HttpRequest request) const;
    Result<HttpResponse> sendWithinOrigin(HttpRequest request, const Patience &patience, const BodySink &sink) const;

    McpLaunch m_launch;
    OAuthTokens m_tokens;
};

/// One request on a connection of its own, with a failure put into words.
Result<HttpResponse> exchangeHttp(HttpRequest request, const Patience &patience, const BodySink &sink = {});

/// For a status that is no success.
Error refusalIn(const HttpResponse &response);

} // namespace gatehouse
