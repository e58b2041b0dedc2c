#include "services/llm/HttpModel.h"

#include "models/Tr.h"
#include "services/base/Log.h"
#include "services/base/Wait.h"
#include "services/llm/OllamaModel.h"
#include "services/llm/ReplyStream.h"
#include "services/llm/ServedWindow.h"

#include <QLocale>
#include <QRandomGenerator>
#include <QRegularExpression>

namespace gatehouse {
namespace {

constexpr std::chrono::minutes LongestRetryWait(5);

/// Doubles from half a second to half a minute, less up to a quarter so that clients do not come back together.
std::chrono::milliseconds backoff(int retry)
{
    const int full = std::min(500 << std::min(retry - 1, 6), 30'000);
    return std::chrono::milliseconds(full - QRandomGenerator::global()->bounded(full / 4));
}

bool hasPicture(const ModelRequest &request)
{
    return std::ranges::any_of(request.history, [](const auto &message) { return !message->mediaType.isEmpty(); });
}

QString withQuote(const QString &sentence, const QString &said)
{
    return said.isEmpty() ? sentence : Tr::tr("%1 It said: %2").arg(sentence, said);
}

} // namespace

HttpModel::HttpModel(Endpoint endpoint, const Setup &setup)
    : m_endpoint(std::move(endpoint)),
      m_spec{m_endpoint.provider.name, setup.model},
      m_contextWindow(setup.contextWindow),
      m_isWindowKnown(setup.contextWindow > 0),
      m_options(*m_endpoint.protocol, m_spec, setup.parameters, setup.chosenEffort, setup.usualEffort),
      m_writer(*m_endpoint.protocol, m_spec)
{
}

Result<Reply> HttpModel::complete(const ModelRequest &request, const ProgressSink &progress, std::stop_token stop)
{
    const ProgressSink report = progress ? progress : [](const Progress &) {};
    bool forceTool = !request.forcedTool.isEmpty();
    for (int retry = 1;;) {
        report(AwaitingModel{});
        if (m_endpoint.protocol == &ollamaChat() && !m_hasSurveyed)
            surveyOllama(stop);
        auto reply = attempt(request, forceTool, report, stop);
        if (reply) {
            learnWindow(reply->usage, stop);
            warnOfConcessions(request);
            return std::move(*reply);
        }

        const Error &error = reply.error().error;
        if (error.kind != Error::Cancelled)
            logWarning(spec() + ": " + error.message);
        if (giveWay(reply.error(), request, forceTool))
            continue;
        if (const Result<> waited = waitToRetry(reply.error(), retry++, report, stop); !waited) {
            if (error.kind == Error::Overflow)
                learnWindow({}, stop);
            return failure(waited.error());
        }
    }
}

void HttpModel::surveyOllama(const std::stop_token &stop)
{
    const qint64 wanted = m_options.contextSize() > 0 ? m_options.contextSize() : m_contextWindow;
    const std::optional<OllamaModel> model = surveyOllamaModel(m_http, m_endpoint, m_spec.model, wanted, stop);
    m_hasSurveyed = model.has_value();
    if (model && model->contextWindow > 0) {
        m_contextWindow = model->contextWindow;
        m_isWindowKnown = true;
        m_options.setContextSize(m_contextWindow);
    }
    if (model && model->isBlind)
        m_writer.leaveOutPictures();
}

tl::expected<Reply, Setback> HttpModel::attempt(const ModelRequest &request, bool forceTool,
                                                const ProgressSink &progress, const std::stop_token &stop)
{
    const QByteArray body = m_writer.write(request, m_options.write(request, forceTool));
    const QUrl url = m_endpoint.protocol->chatUrl(m_endpoint.url, m_options.servedName());
    logDebug(QString("%1: a request of %2 bytes").arg(spec(), QString::number(body.size())));
    ReplyStream stream(m_endpoint, m_spec.model, progress);
    const auto response = m_http.send(m_endpoint.request(url, body), stop,
                                      [&stream](QByteArrayView bytes) { return stream.feed(bytes); });
    m_hasAnswered = m_hasAnswered || response || response.error().kind == HttpFailure::Dropped;
    if (!response)
        return tl::unexpected(explainFailure(response.error(), m_endpoint, m_hasAnswered));
    if (response->succeeded())
        return stream.finish();
    return tl::unexpected(explainResponse(*response, m_endpoint, m_options.servedName()));
}

bool HttpModel::giveWay(const Setback &setback, const ModelRequest &request, bool &forceTool)
{
    const auto names = [&setback](const char *pattern) {
        return setback.words.contains(QRegularExpression(pattern, QRegularExpression::CaseInsensitiveOption));
    };
    const Error::Kind kind = setback.error.kind;
    // Servers refuse a picture with any status: llama.cpp with 500, and OpenRouter with 404.
    if (kind != Error::Overflow && kind != Error::Auth && kind != Error::Quota && hasPicture(request) &&
        names(R"(\bimages?\b|image_url|_image|multi-?modal|mmproj|\bvision\b)") && m_writer.leaveOutPictures()) {
        m_pictureRefusal = setback.said;
        return true;
    }
    if (kind != Error::Invalid)
        return false;
    if (names("tool.choice") && std::exchange(forceTool, false))
        return true;
    // Reasoning that was sealed under another key or account cannot be read.
    if (names("signature|encrypted.content|item .*reasoning") && !names("not supported") &&
        m_writer.leaveOutReasoning())
        return true;
    if ((names("schema") && m_writer.simplifySchemas()) || m_options.leaveOutExtra(setback.words))
        return true;
    if (m_options.easeEffort(setback.words)) {
        m_effortRefusal = setback.said;
        return true;
    }
    return std::exchange(forceTool, false);
}

void HttpModel::learnWindow(const Usage &usage, const std::stop_token &stop)
{
    // Only now has the server loaded the model, and the first request has not had to wait for this.
    if (m_contextWindow == 0 && !std::exchange(m_hasAskedWindow, true)) {
        m_contextWindow = askServedWindow(m_http, m_endpoint, m_spec.model, stop);
        m_isWindowKnown = m_contextWindow > 0;
    }

    // A server that cuts the prompt shows it only by counting fewer tokens than there are words.
    static constexpr qint64 SmallestWindow = 1024;
    const qint64 words = m_writer.wordCount();
    if (m_endpoint.provider.needsKey || usage.input < SmallestWindow || usage.input >= words * 3 / 4)
        return;
    // Some leave what they had cached out of the count, so it does not overrule a size that is known.
    if (!m_isWindowKnown && (m_contextWindow == 0 || m_contextWindow > words))
        m_contextWindow = usage.input;
    warn(Tr::tr("%1 cut the prompt to about %2 tokens, so %3 did not see all of the conversation. Give the server a "
                "larger context.")
             .arg(m_endpoint.label(), QLocale().toString(m_isWindowKnown ? usage.input : m_contextWindow),
                  m_spec.model));
}

void HttpModel::warnOfConcessions(const ModelRequest &request)
{
    if (m_writer.leavesOutPictures() && hasPicture(request)) {
        warn(withQuote(Tr::tr("%1 does not take the pictures in this thread, so it has been told that they are left "
                              "out. To use them, choose a model that can see.")
                           .arg(spec()),
                       m_pictureRefusal));
    }
    const QString &wanted = m_options.wantedEffort();
    if (m_options.effort() == wanted)
        return;
    const QString sentence =
        m_options.effort().isEmpty()
            ? Tr::tr("%1 does not take the reasoning effort \"%2\", so none is set.").arg(spec(), wanted)
            : Tr::tr(R"(%1 does not take the reasoning effort "%2", so "%3" is used.)")
                  .arg(spec(), wanted, m_options.effort());
    warn(withQuote(sentence, m_effortRefusal));
}

void HttpModel::warn(const QString &warning)
{
    if (!m_warnings.contains(warning))
        m_warnings.append(warning);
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
    if (!Wait(stop).pause(QDeadlineTimer(delay, Qt::PreciseTimer)))
        return failure(Error::stopped());
    return {};
}

} // namespace gatehouse
