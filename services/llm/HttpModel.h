#pragma once

#include "services/llm/RequestOptions.h"
#include "services/llm/RequestWriter.h"
#include "services/llm/Setback.h"

namespace gatehouse {

/// A model behind any Protocol: sends, streams and retries, and does without what the server turns out not to take.
class HttpModel : public ModelClient {
public:
    struct Setup {
        QString model;
        QByteArray parameters;    ///< A JSON object.
        qint64 contextWindow = 0; ///< With 0, a local server is asked.
        QString chosenEffort;     ///< The thread's.
        QString usualEffort;      ///< The settings'.
    };

    HttpModel(Endpoint endpoint, const Setup &setup);

    QString spec() const override { return m_spec.toString(); }
    qint64 contextWindow() const override { return m_contextWindow; }
    Result<Reply> complete(const ModelRequest &request, const ProgressSink &progress, std::stop_token stop) override;
    QStringList takeWarnings() override { return std::exchange(m_warnings, {}); }

private:
    void surveyOllama(const std::stop_token &stop);
    tl::expected<Reply, Setback> attempt(const ModelRequest &request, bool forceTool, const ProgressSink &progress,
                                         const std::stop_token &stop);
    /// True if the request has been changed in a way that may meet the server's objection.
    bool giveWay(const Setback &setback, const ModelRequest &request, bool &forceTool);
    Result<> waitToRetry(const Setback &setback, int retry, const ProgressSink &progress,
                         const std::stop_token &stop) const;
    void learnWindow(const Usage &usage, const std::stop_token &stop);
    void warnOfConcessions(const ModelRequest &request);
    void warn(const QString &warning);

    Endpoint m_endpoint;
    ModelSpec m_spec;
    qint64 m_contextWindow;
    bool m_isWindowKnown;
    RequestOptions m_options;
    RequestWriter m_writer;
    HttpClient m_http;
    QStringList m_warnings;
    QString m_pictureRefusal; ///< The server's words, as below.
    QString m_effortRefusal;
    bool m_hasAnswered = false;
    bool m_hasAskedWindow = false;
    bool m_hasSurveyed = false;
};

} // namespace gatehouse
