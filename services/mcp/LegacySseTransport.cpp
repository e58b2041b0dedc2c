#include "models/Tr.h"
#include "services/mcp/McpEndpoint.h"
#include "services/mcp/ServingThread.h"
#include "services/mcp/Watched.h"
#include "services/net/Address.h"
#include "services/net/EventStream.h"

namespace gatehouse {
namespace {

/// The transport of 2024-11-05: one stream carries all that the server says, beginning with where to post.
class LegacySseTransport final : public McpTransport {
public:
    LegacySseTransport(const McpLaunch &launch, Ears ears) : m_endpoint(launch), m_ears(std::move(ears))
    {
        m_thread.start([this](const std::stop_token &stop) { m_ears.ended(serve(stop)); });
    }

    Result<> send(const Json &message, const HttpHeaders &headers, const Patience &patience) override
    {
        if (!m_postbox.await([](const QUrl &url) { return !url.isEmpty(); }, patience.stop, patience.deadline))
            return failure(patience.exhausted());
        HttpRequest request{.url = postbox(), .headers = headers, .body = dumpJson(message), .isOnce = true};
        request.headers.insert("content-type", "application/json");
        return m_endpoint.send(request, patience).and_then([](const HttpResponse &response) {
            return response.succeeded() ? Result<>() : failure(refusalIn(response));
        });
    }

    void close(const HttpHeaders & /*headers*/) override { m_thread.end(); }

private:
    QUrl postbox() const
    {
        return m_postbox.read([](const QUrl &url) { return url; });
    }

    Error serve(const std::stop_token &stop)
    {
        EventStream stream;
        Result<> taken;
        const auto take = [&](QByteArrayView bytes) {
            taken = stream.feed(bytes).and_then(std::bind_front(&LegacySseTransport::takeEvents, this));
            return taken.has_value();
        };
        const Result<HttpResponse> response =
            m_endpoint.send({.headers = {{"accept", "text/event-stream"}}}, {stop}, take);
        if (!taken)
            return taken.error();
        if (!response || !response->succeeded())
            return response ? refusalIn(*response) : response.error();
        return {Error::Network, Tr::tr("The server closed its stream.")};
    }

    Result<> takeEvents(const QByteArrayList &events)
    {
        for (const QByteArray &event : events) {
            if (!postbox().isEmpty()) {
                m_ears.message(parseJson(event));
                continue;
            }
            const QUrl named = m_endpoint.url().resolved(QUrl::fromEncoded(event.trimmed()));
            if (originOf(named) != originOf(m_endpoint.url()))
                return failure(Error::Denied, Tr::tr("The server wants its messages sent to another host."));
            m_postbox.change([&named](QUrl &url) { url = named; });
        }
        return {};
    }

    McpEndpoint m_endpoint;
    Ears m_ears;
    Watched<QUrl> m_postbox;
    ServingThread m_thread;
};

} // namespace

std::unique_ptr<McpTransport> legacySseTransport(const McpLaunch &launch, McpTransport::Ears ears)
{
    return std::make_unique<LegacySseTransport>(launch, std::move(ears));
}

} // namespace gatehouse
