#include "models/Tr.h"
#include "services/base/Wait.h"
#include "services/mcp/McpEndpoint.h"
#include "services/net/EventStream.h"

#include <mutex>

namespace gatehouse {
namespace {

using namespace std::chrono_literals;

constexpr std::chrono::milliseconds FirstPause = 1s;
constexpr std::chrono::milliseconds LongestPause = 5min;
/// Quitting waits for it.
constexpr auto TimeToSayGoodbye = 1s;

/// One body, which is JSON or a stream of events, as its first character shows.
class ReplyReader {
public:
    /// `id` is that of the request, or null if no answer is due.
    ReplyReader(const McpTransport::Ears &ears, Json id) : m_ears(ears), m_id(std::move(id)) {}

    BodySink sink()
    {
        m_events.reconnect();
        return std::bind_front(&ReplyReader::take, this);
    }

    Result<> finish()
    {
        if (!m_isStream && !m_body.isEmpty())
            deliver(std::exchange(m_body, {}));
        return m_fault;
    }

    bool isAnswered() const { return m_isAnswered; }
    const EventStream &events() const { return m_events; }

private:
    bool take(QByteArrayView bytes)
    {
        if (!m_isStream) {
            m_body.append(bytes);
            const QByteArrayView start = QByteArrayView(m_body).trimmed();
            if (start.isEmpty() || start.startsWith('{') || start.startsWith('['))
                return true;
            m_isStream = true;
        }
        const Result<QByteArrayList> events = m_body.isEmpty() ? m_events.feed(bytes) : m_events.feed(m_body);
        m_body.clear();
        for (const QByteArray &event : events.value_or(QByteArrayList()))
            deliver(event);
        if (!events)
            m_fault = failure(events.error());
        return events.has_value() && !m_isAnswered;
    }

    void deliver(const QByteArray &text)
    {
        const Json message = parseJson(text);
        const auto answers = [this](const Json &one) {
            return !m_id.is_null() && memberOf(one, "id") == m_id && !one.contains("method");
        };
        m_isAnswered = m_isAnswered || (message.is_array() ? std::ranges::any_of(message, answers) : answers(message));
        m_ears.message(message);
    }

    const McpTransport::Ears &m_ears;
    Json m_id;
    QByteArray m_body;
    EventStream m_events;
    Result<> m_fault;
    bool m_isStream = false;
    bool m_isAnswered = false;
};

/// False if patience ran out first.
bool pauseFor(std::chrono::milliseconds length, const Patience &patience)
{
    Wait(patience.stop).pause(std::min(QDeadlineTimer(length), patience.deadline));
    return !patience.stop.stop_requested() && !patience.deadline.hasExpired();
}

/// Each message is a POST, whose response carries the answer.
class StreamableHttpTransport final : public McpTransport {
public:
    StreamableHttpTransport(const McpLaunch &launch, Ears ears) : m_endpoint(launch), m_ears(std::move(ears)) {}

    Result<> send(const Json &message, const HttpHeaders &headers, const Patience &patience) override
    {
        const bool isRequest = message.contains("method") && message.contains("id");
        HttpRequest request{.headers = withSession(headers), .body = dumpJson(message), .isOnce = true};
        request.headers.insert("content-type", "application/json");
        request.headers.insert("accept", "application/json, text/event-stream");
        ReplyReader reader(m_ears, isRequest ? memberOf(message, "id") : Json());
        const Result<HttpResponse> response = m_endpoint.send(request, patience, reader.sink());
        if (response && !response->succeeded())
            return takeRefusal(*response, request, memberOf(message, "id"));
        if (response && textOf(message, "method") == "initialize") {
            const std::scoped_lock lock(m_mutex);
            m_session = response->headers.value("mcp-session-id");
        }
        const bool canResume = !reader.events().lastId().isEmpty();
        if (!response && (response.error().kind != Error::Network || !canResume))
            return failure(response.error());
        return reader.finish().and_then([&] { return isRequest ? resume(reader, headers, patience) : Result<>(); });
    }

    void listen(const HttpHeaders &headers, const std::stop_token &stop) override
    {
        ReplyReader reader(m_ears, {});
        for (auto pause = FirstPause;; pause = std::min(pause * 2, LongestPause)) {
            const QDeadlineTimer healthy(LongestPause / 10);
            const Result<HttpResponse> response = openStream(reader, headers, {stop});
            // The server offers no such stream, or the session is over, which the next call finds out.
            const bool isRefused =
                response ? !response->succeeded() && response->status < 500 : response.error().kind == Error::Auth;
            pause = healthy.hasExpired() ? FirstPause : pause;
            if (isRefused || !reader.finish() || !pauseFor(pause, {stop}))
                return;
        }
    }

    void close(const HttpHeaders &headers) override
    {
        const HttpRequest request{.headers = withSession(headers), .method = "DELETE"};
        if (request.headers.contains("mcp-session-id"))
            m_endpoint.sendFarewell(request, {{}, QDeadlineTimer(TimeToSayGoodbye)});
    }

private:
    HttpHeaders withSession(HttpHeaders headers)
    {
        const std::scoped_lock lock(m_mutex);
        if (!m_session.isEmpty())
            headers.insert("mcp-session-id", m_session);
        return headers;
    }

    Result<> takeRefusal(const HttpResponse &response, const HttpRequest &request, const Json &id) const
    {
        // The protocol says 404, but the SDKs' own examples answer "400: No valid session ID".
        const bool isForgotten =
            response.status == 404 || (response.status == 400 && response.body.toLower().contains("session id"));
        if (isForgotten && request.headers.contains("mcp-session-id"))
            return failure(Error::Lost, Tr::tr("The server has ended the session."));
        if (response.status == 405) {
            return failure(Error::Invalid, Tr::tr("The server takes no POST at this address (HTTP 405). If it speaks "
                                                  "the older protocol, set \"type\" to \"sse\"."));
        }
        const Json body = parseJson(response.body);
        if (response.status != 400 || id.is_null() || !memberOf(body, "error").is_object())
            return failure(refusalIn(response));
        m_ears.message({{"id", id}, {"error", memberOf(body, "error")}});
        return {};
    }

    Result<HttpResponse> openStream(ReplyReader &reader, const HttpHeaders &headers, const Patience &patience)
    {
        HttpRequest request{.headers = withSession(headers)};
        request.headers.insert("accept", "text/event-stream");
        if (const QByteArray &id = reader.events().lastId(); !id.isEmpty())
            request.headers.insert("last-event-id", id);
        return m_endpoint.send(request, patience, reader.sink());
    }

    /// A server that numbers its events may close the stream, and have us come back for the rest.
    Result<> resume(ReplyReader &reader, const HttpHeaders &headers, const Patience &patience)
    {
        while (!reader.isAnswered()) {
            if (reader.events().lastId().isEmpty()) {
                return failure(Error::Network,
                               Tr::tr("The response held no answer. Check that \"url\" is that of an MCP server."));
            }
            if (!pauseFor(std::clamp(reader.events().retry().value_or(FirstPause), 50ms, LongestPause), patience))
                return failure(patience.exhausted());
            const Result<HttpResponse> response = openStream(reader, headers, patience);
            if (!response || !response->succeeded())
                return failure(response ? refusalIn(*response) : response.error());
            if (Result<> read = reader.finish(); !read)
                return read;
        }
        return {};
    }

    McpEndpoint m_endpoint;
    Ears m_ears;
    std::mutex m_mutex;
    QByteArray m_session;
};

} // namespace

std::unique_ptr<McpTransport> streamableHttpTransport(const McpLaunch &launch, McpTransport::Ears ears)
{
    return std::make_unique<StreamableHttpTransport>(launch, std::move(ears));
}

} // namespace gatehouse
