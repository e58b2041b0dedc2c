#include "services/llm/HttpModel.h"

#include "models/Tr.h"
#include "services/base/Json.h"
#include "services/base/Log.h"
#include "services/base/Wait.h"
#include "services/llm/ReplyStream.h"
#include "services/llm/ServedWindow.h"

#include <QRandomGenerator>

namespace gatehouse {
namespace {

constexpr std::chrono::minutes LongestRetryWait(5);

/// Doubles from half a second to half a minute, less up to a quarter so that clients do not come back together.
std::chrono::milliseconds backoff(int retry)
{
    const int full = std::min(500 << std::min(retry - 1, 6), 30'000);
    return std::chrono::milliseconds(full - QRandomGenerator::global()->bounded(full / 4));
}

} // namespace

HttpModel::HttpModel(Endpoint endpoint, QString model, QByteArray parameters, qint64 contextWindow)
    : m_endpoint(std::move(endpoint)),
      m_model(std::move(model)),
      m_parameters(std::move(parameters)),
      m_contextWindow(contextWindow),
      m_writer(*m_endpoint.protocol, m_endpoint.provider.name)
{
}

QString HttpModel::spec() const
{
    return ModelSpec{m_endpoint.provider.name, m_model}.toString();
}

Result<Reply> HttpModel::complete(const ModelRequest &request, const ProgressSink &progress, std::stop_token stop)
{
    const ProgressSink report = progress ? progress : [](const Progress &) {};
    bool forceTool = !request.forcedTool.isEmpty();
    for (int retry = 1;;) {
        report(AwaitingModel{});
        auto reply = attempt(request, forceTool, report, stop);
        if (reply) {
            // Only now has the server loaded the model, and the first request has not had to wait for this.
            if (m_contextWindow == 0 && !std::exchange(m_hasAskedWindow, true))
                m_contextWindow = askServedWindow(m_http, m_endpoint, m_model, stop);
            return std::move(*reply);
        }

        const Error &error = reply.error().error;
        if (error.kind != Error::Cancelled)
            logWarning(spec() + ": " + error.message);
        // Two things that not every server takes, and that we can do without.
        if (error.kind == Error::Invalid && error.message.contains("stream_options") && m_takesStreamOptions)
            m_takesStreamOptions = false;
        else if (error.kind == Error::Invalid && forceTool)
            forceTool = false;
        else if (const Result<> waited = waitToRetry(reply.error(), retry++, report, stop); !waited)
            return failure(waited.error());
    }
}

QByteArray HttpModel::options(const ModelRequest &request, bool forceTool) const
{
    Json options = m_endpoint.protocol->options(request, forceTool);
    options.merge_patch(parseJson(m_parameters));
    options["model"] = m_model;
    if (!m_takesStreamOptions)
        options.erase("stream_options");
    return dumpJson(options);
}

tl::expected<Reply, Setback> HttpModel::attempt(const ModelRequest &request, bool forceTool,
                                                const ProgressSink &progress, const std::stop_token &stop)
{
    const QByteArray body = m_writer.write(request, options(request, forceTool));
    ReplyStream stream(m_endpoint, m_model, progress);
    const auto response = m_http.send(m_endpoint.request(m_endpoint.protocol->chatUrl(m_endpoint.url), body), stop,
                                      [&stream](QByteArrayView bytes) { return stream.feed(bytes); });
    m_hasAnswered = m_hasAnswered || response || response.error().kind == HttpFailure::Dropped;
    if (!response)
        return tl::unexpected(explainFailure(response.error(), m_endpoint, m_hasAnswered));
    if (response->succeeded())
        return stream.finish();
    const bool hasPicture =
        std::ranges::any_of(request.history, [](const auto &message) { return !message->mediaType.isEmpty(); });
    const std::optional<Setback> refusal =
        hasPicture ? explainRefusedPicture(*response, m_endpoint, m_model) : std::nullopt;
    return tl::unexpected(refusal ? *refusal : explainResponse(*response, m_endpoint, m_model));
}

Result<> HttpModel::waitToRetry(const Setback &setback, int retry, const ProgressSink &progress,
                                const std::stop_token &stop) const
{
    const int limit = m_endpoint.provider.maxRetries;
    if (setback.retryCause.isEmpty() || retry > limit)
        return failure(setback.error);
    const std::chrono::milliseconds delay = setback.retryAfter.value_or(backoff(retry));
    if (delay > LongestRetryWait) {
        const auto minutes = static_cast<int>(std::chrono::ceil<std::chrono::minutes>(delay).count());
        return failure(
            setback.error.kind,
            Tr::tr("%1 (It asks for a wait of %2 minutes.)").arg(setback.error.message, QString::number(minutes)));
    }

    progress(RetryScheduled{setback.retryCause, retry, limit, QDateTime::currentDateTimeUtc().addMSecs(delay.count())});
    if (Wait(stop).until([] { return false; }, QDeadlineTimer(delay, Qt::PreciseTimer)) == Wait::End::Stopped)
        return failure(Error::Cancelled, Tr::tr("Stopped."));
    return {};
}

} // namespace gatehouse
