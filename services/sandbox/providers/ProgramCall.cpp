#include "services/sandbox/providers/ProgramCall.h"

#include "models/Tr.h"

namespace gatehouse {
namespace {

constexpr int MethodNotFound = -32601;
constexpr qsizetype LongestMessage = qsizetype{16} << 20;
constexpr qsizetype LargestInputPiece = 1 << 18;
constexpr std::chrono::seconds TimeToIntroduce{30};
constexpr std::chrono::seconds TimeToLeave{3};
constexpr std::chrono::seconds TimeToEndRun{25}; // a cloud provider allows itself 20

QByteArray asRpcLine(Json message)
{
    message["jsonrpc"] = "2.0";
    return dumpJson(message) + '\n';
}

/// The source as `input` notifications. The last has no data, so that a stream which is cut off is never taken as
/// whole.
ByteSource asNotifications(ByteSource source)
{
    return [source = std::move(source), isOver = false]() mutable -> Result<QByteArray> {
        if (isOver)
            return QByteArray();
        return source().map([&isOver](const QByteArray &piece) {
            isOver = piece.isEmpty();
            QByteArray lines;
            for (qsizetype at = 0; at == 0 || at < piece.size(); at += LargestInputPiece) {
                const std::string data = piece.mid(at, LargestInputPiece).toBase64().toStdString();
                lines += asRpcLine({{"method", "input"}, {"params", {{"data", data}}}});
            }
            return lines;
        });
    };
}

} // namespace

const QMap<QString, Error::Kind> &providerErrorKinds()
{
    static const QMap<QString, Error::Kind> kinds{{"lost", Error::Lost},         {"not_found", Error::NotFound},
                                                  {"invalid", Error::Invalid},   {"denied", Error::Denied},
                                                  {"conflict", Error::Conflict}, {"auth", Error::Auth},
                                                  {"quota", Error::Quota},       {"network", Error::Network}};
    return kinds;
}

ProgramCall::ProgramCall(QString name, std::stop_token stop)
    : m_name(std::move(name)),
      m_stop(std::move(stop)),
      m_lines(LongestMessage),
      m_process([this](const QByteArray &piece) { return takeOutput(piece); }, tailInto(m_log))
{
}

ProgramCall::~ProgramCall()
{
    m_streams = {};
    m_process.stopFeeding();
    m_process.closeInput();
    m_process.linger(TimeToLeave);
    m_process.killGroup();
}

Result<Json> ProgramCall::begin(const QStringList &command, Json settings)
{
    settings["protocol"] = ProviderProtocol;
    settings["name"] = m_name;
    Result<Json> introduction = m_process.start(command).and_then(
        [&] { return request("initialize", settings, {.deadline = QDeadlineTimer(TimeToIntroduce)}); });
    if (!introduction && introduction.error().kind == Error::Timeout)
        return failure(Error::Lost, Tr::tr("The provider program for %1 does not answer.").arg(m_name));
    if (introduction && integerOf(*introduction, "protocol") != ProviderProtocol) {
        return failure(Error::Invalid, Tr::tr("The provider program for %1 speaks version %2 of the protocol, and "
                                              "Gatehouse version %3. Update the older of them.")
                                           .arg(m_name, QString::number(integerOf(*introduction, "protocol")),
                                                QString::number(ProviderProtocol)));
    }
    return introduction;
}

Result<Json> ProgramCall::request(const char *method, const Json &parameters, Streams streams)
{
    if (m_stop.stop_requested())
        return failure(Error::stopped());
    m_streams = std::move(streams);
    m_response.reset();
    m_process.write(asRpcLine({{"id", ++m_requests}, {"method", method}, {"params", parameters}}));
    if (m_streams.input)
        m_process.feed(asNotifications(m_streams.input));

    if (const Result<> served = m_process.serve(m_stop, m_streams.deadline, [this] { return m_response.has_value(); });
        !served)
        return failure(std::string_view(method) == "run" ? endRun(served.error()) : served.error());
    if (m_response)
        return answerOf(*m_response);
    return failure(Error::Lost, Tr::tr("The provider program for %1 ended with code %2 and no answer. %3")
                                    .arg(m_name, QString::number(m_process.exitCode()), asQuote(m_log))
                                    .trimmed());
}

/// Has the program end its command. Gives `cause`, unless the command may have outlived that.
Error ProgramCall::endRun(const Error &cause)
{
    m_streams = {};
    m_process.closeInput();
    const Result<> served =
        m_process.serve({}, QDeadlineTimer(TimeToEndRun), [this] { return m_response.has_value(); });
    if (!served && served.error().kind == Error::Timeout) {
        m_process.killGroup();
        return {Error::Lost, cause.message + ' ' + Tr::tr("The command may still be running at %1.").arg(m_name)};
    }
    const Result<Json> answer = answerOf(m_response.value_or(Json()));
    return !answer && answer.error().kind == Error::Lost ? answer.error() : cause;
}

Result<> ProgramCall::takeOutput(const QByteArray &piece)
{
    m_lines.append(piece);
    if (m_lines.hasOverflowed())
        return failure(Error::TooLarge,
                       Tr::tr("The provider program for %1 sent a message of over 16 MiB.").arg(m_name));
    Result<> taken;
    while (const std::optional<QByteArray> line = m_lines.takeLine()) {
        if (taken && !line->trimmed().isEmpty())
            taken = takeMessage(*line);
    }
    return taken;
}

Result<> ProgramCall::takeMessage(const QByteArray &line)
{
    const auto garbled = [&] {
        return failure(Error::Invalid, Tr::tr("The provider program for %1 wrote what is not part of the protocol: %2")
                                           .arg(m_name, asQuote(line.left(200))));
    };
    const Json message = parseJson(line);
    if (textOf(message, "jsonrpc") != "2.0")
        return garbled();
    if (!message.contains("method") && integerOf(message, "id") == m_requests)
        m_response = message;
    if (textOf(message, "method") != "output")
        return {};

    const Json &output = memberOf(message, "params");
    const auto data =
        QByteArray::fromBase64Encoding(textOf(output, "data").toLatin1(), QByteArray::AbortOnBase64DecodingErrors);
    if (!data)
        return garbled();
    const ByteSink &sink = textOf(output, "stream") == "stderr" ? m_streams.errors : m_streams.output;
    return sink && !data.decoded.isEmpty() ? sink(data.decoded) : Result<>();
}

Result<Json> ProgramCall::answerOf(const Json &response)
{
    const Json &error = memberOf(response, "error");
    if (error.is_null())
        return memberOf(response, "result");
    m_wasUnknown = integerOf(error, "code") == MethodNotFound;
    return failure(
        providerErrorKinds().value(textOf(memberOf(error, "data"), "kind"), m_wasUnknown ? Error::Invalid : Error::Io),
        Tr::tr("%1 says: %2").arg(m_name, asQuote(textOf(error, "message").toUtf8())));
}

} // namespace gatehouse
