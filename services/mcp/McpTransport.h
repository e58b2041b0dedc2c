#pragma once

#include "services/base/Json.h"
#include "services/mcp/McpLaunch.h"
#include "services/net/Http.h"

namespace gatehouse {

/// What ends a wait.
struct Patience {
    std::stop_token stop;
    QDeadlineTimer deadline = QDeadlineTimer::Forever;

    /// Error::Cancelled or Error::Timeout, whichever has come about.
    Error exhausted() const;
};

/// Carries JSON-RPC messages to and from one server.
class McpTransport {
public:
    /// Called on any thread.
    struct Ears {
        std::function<void(const Json &)> message;
        std::function<void(const QByteArray &)> log;
        std::function<void(const Error &)> ended;
    };

    McpTransport() = default;
    virtual ~McpTransport() = default;
    Q_DISABLE_COPY_MOVE(McpTransport)

    /// Safe from any thread. A reply goes to the ears, before or after this returns. Error::Lost means that the server
    /// has forgotten the session, and did nothing; Error::Auth, that it wants a sign-in.
    virtual Result<> send(const Json &message, const HttpHeaders &headers, const Patience &patience) = 0;
    /// Takes what the server says unasked, until the stop, where that needs a connection of its own.
    virtual void listen(const HttpHeaders & /*headers*/, const std::stop_token & /*stop*/) {}
    /// Blocks until the server has gone, or has been told that we have.
    virtual void close(const HttpHeaders &headers) = 0;
};

// One file each.
std::unique_ptr<McpTransport> stdioTransport(const McpLaunch &launch, McpTransport::Ears ears);
std::unique_ptr<McpTransport> streamableHttpTransport(const McpLaunch &launch, McpTransport::Ears ears);
std::unique_ptr<McpTransport> legacySseTransport(const McpLaunch &launch, McpTransport::Ears ears);

/// What a server wrote, fit to be quoted in a message: one short line, with keys masked and nothing hidden.
QString quotedFromServer(const QString &text);

/// Without its password and query. Unlike displayAddress(), it is not led to show another host by an `@` in the path.
QString shownAddress(const QString &address);

} // namespace gatehouse
