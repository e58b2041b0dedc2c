#include "services/mcp/McpSession.h"

#include "models/Tr.h"
#include "services/base/EitherStop.h"
#include "services/mcp/RoutingHeaders.h"

#include <QSet>

namespace gatehouse {
namespace {

/// The revision that has no handshake: each request says who is asking.
constexpr QLatin1String StatelessVersion("2026-07-28");
constexpr int MethodNotFound = -32601;
constexpr int MostPages = 200;
constexpr std::size_t MostListedItems = 5000;
constexpr qsizetype LargestList = qsizetype{32} << 20;
constexpr std::chrono::seconds TimeForNotes{2};

/// Newest first.
QStringList handshakeVersions()
{
    return {"2025-11-25", "2025-06-18", "2025-03-26", "2024-11-05"};
}

Json clientInfo()
{
    return {{"name", "gatehouse"}, {"version", GATEHOUSE_VERSION}};
}

Result<Json> resultIn(const Json &response)
{
    if (const Json &result = memberOf(response, "result"); result.is_object())
        return Result<Json>(tl::in_place, result);
    const Json &error = memberOf(response, "error");
    if (!error.is_object())
        return failure(Error::Invalid, Tr::tr("The server's answer held neither a result nor an error."));
    const qint64 code = integerOf(error, "code");
    return failure(code == MethodNotFound ? Error::NotFound : Error::Invalid,
                   Tr::tr("The server answered with error %1: %2")
                       .arg(QString::number(code), quotedFromServer(textOf(error, "message"))));
}

QString progressIn(const Json &note)
{
    QString figures = QString::fromUtf8(dumpJson(memberOf(note, "progress")));
    if (const Json &total = memberOf(note, "total"); total.is_number())
        figures += " / " + QString::fromUtf8(dumpJson(total));
    return quotedFromServer(figures + u' ' + textOf(note, "message"));
}

std::unique_ptr<McpTransport> transportFor(const McpLaunch &launch, McpTransport::Ears ears)
{
    if (launch.transport == McpTransportKind::Stdio)
        return stdioTransport(launch, std::move(ears));
    if (launch.transport == McpTransportKind::Sse)
        return legacySseTransport(launch, std::move(ears));
    return streamableHttpTransport(launch, std::move(ears));
}

} // namespace

McpSession::McpSession(const McpLaunch &launch, Listener listener)
    : m_listener(std::move(listener)), m_isRemote(launch.transport == McpTransportKind::Http)
{
    const auto hearAll = [this](const Json &message) {
        if (message.is_array())
            std::ranges::for_each(message, std::bind_front(&McpSession::hear, this));
        else
            hear(message);
    };
    // Under the lock, since the transport's thread may hear something at once.
    m_traffic.change([&](Traffic &) {
        m_transport = transportFor(launch, {hearAll, m_listener.log, std::bind_front(&McpSession::end, this)});
    });
}

/// The handshake comes first, because some older servers exit on any other first message.
Result<Json> McpSession::open(const Patience &patience)
{
    const Json offer{{"protocolVersion", handshakeVersions().first()},
                     {"capabilities", Json::object()},
                     {"clientInfo", clientInfo()}};
    Result<Json> greeting = request({"initialize", offer}, patience);
    if (greeting) {
        const QString version = textOf(*greeting, "protocolVersion");
        if (!handshakeVersions().contains(version)) {
            return failure(Error::Invalid, Tr::tr("The server speaks version “%1” of MCP, which Gatehouse does not.")
                                               .arg(quotedFromServer(version)));
        }
        m_traffic.change([&](Traffic &) { m_version = version; });
        const Json note{{"jsonrpc", "2.0"}, {"method", "notifications/initialized"}};
        if (const Result<> sent = m_transport->send(note, versionHeader(), patience); !sent)
            return failure(sent.error());
    } else if (greeting.error().kind == Error::Invalid || greeting.error().kind == Error::NotFound) {
        if (Result<Json> discovered = openStateless(patience))
            greeting = std::move(discovered);
    }
    if (!greeting)
        return greeting;
    m_listening.start(std::bind_front(&McpSession::listen, this));
    return Result<Json>(tl::in_place, memberOf(*greeting, "capabilities"));
}

Result<Json> McpSession::openStateless(const Patience &patience)
{
    m_traffic.change([this](Traffic &) { m_version = StatelessVersion; });
    return request({"server/discover"}, patience);
}

void McpSession::listen(const std::stop_token &stop)
{
    if (!isStateless()) {
        m_transport->listen(versionHeader(), stop);
        return;
    }
    const Json wanted{{"notifications", {{"toolsListChanged", true}, {"resourcesListChanged", true}}}};
    constexpr std::chrono::seconds Pause{30};
    while (true) {
        const Result<Json> ended = request({"subscriptions/listen", wanted}, {stop});
        if (!ended && ended.error().kind != Error::Network && ended.error().kind != Error::Timeout)
            return;
        if (!Wait(stop).pause(QDeadlineTimer(Pause)))
            return;
        m_listener.listsChanged(); // for all we know
    }
}

Result<Json> McpSession::request(const McpRequest &request, const Patience &patience)
{
    McpRequest round = request;
    for (int rounds = 0; rounds < MostPages; ++rounds) {
        Result<Json> result = exchange(round, patience).and_then(resultIn);
        if (!result || textOf(*result, "resultType") != "input_required")
            return result;
        // With no question in it, the server only wants to be asked again.
        if (!memberOf(*result, "inputRequests").empty())
            break;
        round.parameters["requestState"] = memberOf(*result, "requestState");
    }
    return failure(Error::Invalid, Tr::tr("The server asked for further input, which Gatehouse cannot give it."));
}

Result<Json> McpSession::listAll(const QString &method, std::string_view member, const Patience &patience)
{
    Json all = Json::array();
    McpRequest page{method};
    qsizetype bytes = 0;
    for (QSet<QString> cursors; cursors.size() < MostPages;) {
        Result<Json> result = request(page, patience);
        if (!result)
            return result;
        if (const Json &items = memberOf(*result, member); items.is_array())
            all.insert(all.end(), items.begin(), items.end());
        bytes += dumpJson(*result).size();
        if (all.size() > MostListedItems || bytes > LargestList)
            return failure(Error::TooLarge,
                           Tr::tr("The server's answer to %1 is too long: the limit is %2 entries and 32 MiB.")
                               .arg(method, QString::number(MostListedItems)));
        const QString cursor = textOf(*result, "nextCursor");
        if (cursor.isEmpty())
            return Result<Json>(tl::in_place, std::move(all));
        if (cursors.contains(cursor))
            break;
        cursors.insert(cursor);
        page.parameters["cursor"] = cursor;
    }
    return failure(Error::TooLarge, Tr::tr("The pages of the server's answer to %1 never end.").arg(method));
}

void McpSession::close()
{
    if (std::exchange(m_isClosed, true))
        return;
    end({Error::Io, Tr::tr("The connection to the server was closed.")});
    m_listening.end();
    m_transport->close(versionHeader());
}

Result<Json> McpSession::exchange(const McpRequest &request, const Patience &patience)
{
    if (patience.stop.stop_requested())
        return failure(patience.exhausted());
    const qint64 id = m_traffic.change([&request](Traffic &traffic) {
        traffic.pending[++traffic.lastId] = {.showProgress = request.showProgress};
        return traffic.lastId;
    });
    const EitherStop either(patience.stop, m_ended.get_token());
    const Result<> sent =
        m_transport->send(messageFor(request, id), headersFor(request), {either.token(), patience.deadline});
    if (sent) {
        m_traffic.await([id](const Traffic &traffic) { return traffic.pending.at(id).response.has_value(); },
                        either.token(), patience.deadline);
    }

    auto [response, ending] = m_traffic.change([id](Traffic &traffic) {
        return std::pair(std::move(traffic.pending.extract(id).mapped().response), traffic.end);
    });
    if (response)
        return Result<Json>(tl::in_place, std::move(*response));
    if (ending)
        return failure(*ending);
    const Error cause = sent ? patience.exhausted() : sent.error();
    if ((cause.kind == Error::Cancelled || cause.kind == Error::Timeout) && request.method != "initialize")
        cancel(id, cause);
    return failure(cause);
}

Json McpSession::messageFor(const McpRequest &request, qint64 id) const
{
    Json parameters = request.parameters;
    if (request.showProgress)
        parameters["_meta"]["progressToken"] = id;
    if (isStateless()) {
        parameters["_meta"]["io.modelcontextprotocol/protocolVersion"] = m_version;
        parameters["_meta"]["io.modelcontextprotocol/clientInfo"] = clientInfo();
        parameters["_meta"]["io.modelcontextprotocol/clientCapabilities"] = Json::object();
    }
    return {{"jsonrpc", "2.0"}, {"id", id}, {"method", request.method}, {"params", parameters}};
}

HttpHeaders McpSession::versionHeader() const
{
    const QString version = m_traffic.read([this](const Traffic &) { return m_version; });
    return version.isEmpty() ? HttpHeaders() : HttpHeaders{{"mcp-protocol-version", version.toLatin1()}};
}

HttpHeaders McpSession::headersFor(const McpRequest &request) const
{
    HttpHeaders headers = versionHeader();
    if (isStateless())
        headers.insert(routingHeaders(request.method, request.parameters, request.schema));
    return headers;
}

void McpSession::cancel(qint64 id, const Error &reason)
{
    if (isStateless() && m_isRemote) // closing the response has said it
        return;
    const Json note{{"jsonrpc", "2.0"},
                    {"method", "notifications/cancelled"},
                    {"params", {{"requestId", id}, {"reason", reason.kind == Error::Timeout ? "timeout" : "stopped"}}}};
    (void)m_transport->send(note, versionHeader(), {m_ended.get_token(), QDeadlineTimer(TimeForNotes)});
}

void McpSession::hear(const Json &message)
{
    const QString method = textOf(message, "method");
    if (method.isEmpty()) {
        m_traffic.change([&message](Traffic &traffic) {
            if (const auto found = traffic.pending.find(integerOf(message, "id")); found != traffic.pending.end())
                found->second.response = message;
        });
    } else if (!message.contains("id")) {
        hearNotification(method, memberOf(message, "params"));
    } else {
        // A server gets no use of the model, the user or the files.
        Json answer{{"jsonrpc", "2.0"}, {"id", memberOf(message, "id")}};
        if (method == "ping")
            answer["result"] = Json::object();
        else
            answer["error"] = {{"code", MethodNotFound}, {"message", "Gatehouse does not offer this."}};
        const HttpHeaders headers = versionHeader();
        (void)m_transport->send(answer, headers, {m_ended.get_token(), QDeadlineTimer(TimeForNotes)});
    }
}

void McpSession::hearNotification(const QString &method, const Json &parameters)
{
    if (method == "notifications/tools/list_changed" || method == "notifications/resources/list_changed") {
        m_listener.listsChanged();
    } else if (method == "notifications/message") {
        const Json &data = memberOf(parameters, "data");
        const QByteArray text = data.is_string() ? data.get<QString>().toUtf8() : dumpJson(data);
        m_listener.log(textOf(parameters, "level").toUtf8() + ": " + text + '\n');
    } else if (method == "notifications/progress") {
        m_traffic.read([&parameters](const Traffic &traffic) {
            const auto found = traffic.pending.find(integerOf(parameters, "progressToken"));
            if (found != traffic.pending.end() && found->second.showProgress)
                found->second.showProgress(progressIn(parameters));
        });
    }
}

void McpSession::end(const Error &cause)
{
    const bool isFirst = m_traffic.change([&cause](Traffic &traffic) {
        const bool wasOpen = !traffic.end;
        traffic.end = traffic.end.value_or(cause);
        return wasOpen;
    });
    // The listener hears first, so that whoever is woken finds the server's state up to date.
    if (isFirst)
        m_listener.ended(cause);
    m_ended.request_stop();
}

bool McpSession::isStateless() const
{
    return m_version == StatelessVersion;
}

} // namespace gatehouse
