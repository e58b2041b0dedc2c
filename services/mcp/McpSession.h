#pragma once

#include "services/mcp/McpTransport.h"
#include "services/mcp/ServingThread.h"
#include "services/mcp/Watched.h"

#include <map>

namespace gatehouse {

struct McpRequest {
    QString method;
    Json parameters = Json::object();
    Json schema; ///< Of a tool's arguments. It may ask for some of them to be repeated as headers.
    std::function<void(const QString &)> showProgress; ///< Called on any thread, while the request lasts.
};

/// One connection to a server, from the handshake on. Requests block, and may come from several threads at once.
class McpSession {
public:
    /// Called on any thread.
    struct Listener {
        std::function<void()> listsChanged;
        std::function<void(const QByteArray &)> log;
        std::function<void(const Error &)> ended;
    };

    McpSession(const McpLaunch &launch, Listener listener);
    ~McpSession() { close(); }
    Q_DISABLE_COPY_MOVE(McpSession)

    /// Agrees on a version, and gives the server's capabilities. Nothing else may be asked before it has.
    Result<Json> open(const Patience &patience);
    /// A request that is stopped or late is cancelled at the server.
    Result<Json> request(const McpRequest &request, const Patience &patience);
    /// The `member` of every page.
    Result<Json> listAll(const QString &method, std::string_view member, const Patience &patience);
    /// For the thread that opened it.
    void close();

private:
    struct Pending {
        std::optional<Json> response;
        std::function<void(const QString &)> showProgress;
    };
    struct Traffic {
        qint64 lastId = 0;
        std::map<qint64, Pending> pending;
        std::optional<Error> end;
    };

    Result<Json> openStateless(const Patience &patience);
    void listen(const std::stop_token &stop);
    Result<Json> exchange(const McpRequest &request, const Patience &patience);
    Json messageFor(const McpRequest &request, qint64 id) const;
    HttpHeaders versionHeader() const;
    HttpHeaders headersFor(const McpRequest &request) const;
    void cancel(qint64 id, const Error &reason);
    void hear(const Json &message);
    void hearNotification(const QString &method, const Json &parameters);
    void end(const Error &cause);
    bool isStateless() const;

    Listener m_listener;
    bool m_isRemote;
    QString m_version;
    Watched<Traffic> m_traffic;
    std::stop_source m_ended;
    bool m_isClosed = false;
    std::unique_ptr<McpTransport> m_transport;
    ServingThread m_listening;
};

} // namespace gatehouse
