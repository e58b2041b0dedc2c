#pragma once

#include "services/base/Json.h"
#include "services/sandbox/providers/PipedProcess.h"
#include "services/text/LineSplitter.h"

namespace gatehouse {

inline constexpr int ProviderProtocol = 1;

/// By their names in the protocol. Any other counts as Error::Io.
const QMap<QString, Error::Kind> &providerErrorKinds();

/// One life of a provider program: `initialize`, at most one more request, and the end of its input.
/// docs/sandbox-providers.md describes the protocol.
class ProgramCall {
public:
    struct Streams {
        ByteSource input;
        ByteSink output;
        ByteSink errors;
        QDeadlineTimer deadline = QDeadlineTimer::Forever;
    };

    ProgramCall(QString name, std::stop_token stop);
    ~ProgramCall();
    Q_DISABLE_COPY_MOVE(ProgramCall)

    /// Gives what the program says of itself.
    Result<Json> begin(const QStringList &command, Json settings);
    Result<Json> request(const char *method, const Json &parameters, Streams streams);
    /// Whether the request failed because the program has no such method.
    bool wasUnknown() const { return m_wasUnknown; }

private:
    Error endRun(const Error &cause);
    Result<> takeOutput(const QByteArray &piece);
    Result<> takeMessage(const QByteArray &line);
    Result<Json> answerOf(const Json &response);

    QString m_name;
    std::stop_token m_stop;
    int m_requests = 0;
    Streams m_streams;
    LineSplitter m_lines;
    QByteArray m_log;
    std::optional<Json> m_response;
    bool m_wasUnknown = false;
    PipedProcess m_process;
};

} // namespace gatehouse
