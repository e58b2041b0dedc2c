#pragma once

#include "services/llm/RequestWriter.h"
#include "services/llm/Setback.h"

namespace gatehouse {

/// A model behind any Protocol: sends, streams and retries.
class HttpModel : public ModelClient {
public:
    /// `parameters` is a JSON object. With a `contextWindow` of 0, a local server is asked after its first reply.
    HttpModel(Endpoint endpoint, QString model, QByteArray parameters, qint64 contextWindow);

    QString spec() const override;
    qint64 contextWindow() const override { return m_contextWindow; }
    Result<Reply> complete(const ModelRequest &request, const ProgressSink &progress, std::stop_token stop) override;

private:
    QByteArray options(const ModelRequest &request, bool forceTool) const;
    tl::expected<Reply, Setback> attempt(const ModelRequest &request, bool forceTool, const ProgressSink &progress,
                                         const std::stop_token &stop);
    Result<> waitToRetry(const Setback &setback, int retry, const ProgressSink &progress,
                         const std::stop_token &stop) const;

    Endpoint m_endpoint;
    QString m_model;
    QByteArray m_parameters;
    qint64 m_contextWindow;
    RequestWriter m_writer;
    HttpClient m_http;
    bool m_hasAnswered = false;
    bool m_hasAskedWindow = false;
    bool m_takesStreamOptions = true;
};

} // namespace gatehouse
