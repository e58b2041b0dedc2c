#include "app/acp/EditorLink.h"

#include "app/terminal/Output.h"
#include "models/Tr.h"
#include "services/base/Masking.h"

#include <array>
#include <fcntl.h>
#include <unistd.h>

namespace gatehouse {
namespace {

constexpr int ParseError = -32700;
constexpr int InvalidRequest = -32600;
constexpr int MethodNotFound = -32601;
constexpr int InvalidParams = -32602;
constexpr int InternalError = -32603;
constexpr int ResourceNotFound = -32002;

constexpr qsizetype LongestMessage = qsizetype{256} * 1024 * 1024;

int rpcCodeOf(const Error &error)
{
    if (error.kind == Error::NotFound)
        return ResourceNotFound;
    return error.kind == Error::Invalid ? InvalidParams : InternalError;
}

/// Gives a copy of a standard stream that no child inherits, and puts `replacement` in its place.
int takeStream(int stream, int replacement)
{
    const int taken = ::fcntl(stream, F_DUPFD_CLOEXEC, STDERR_FILENO + 1);
    ::dup2(replacement, stream);
    return taken;
}

int takeInput()
{
    const int nothing = ::open("/dev/null", O_RDONLY | O_CLOEXEC);
    const int taken = takeStream(STDIN_FILENO, nothing);
    ::close(nothing);
    return taken;
}

} // namespace

EditorLink::EditorLink(Dispatch dispatch)
    : m_dispatch(std::move(dispatch)),
      m_input(takeInput()),
      m_output(takeStream(STDOUT_FILENO, STDERR_FILENO)),
      m_readable(m_input, QSocketNotifier::Read),
      m_lines(LongestMessage)
{
    m_writer.setMaxThreadCount(1);
    connect(&m_readable, &QSocketNotifier::activated, this, &EditorLink::read);
}

EditorLink::~EditorLink()
{
    m_readable.setEnabled(false);
    m_writer.waitForDone();
    ::close(m_input);
    ::close(m_output);
}

void EditorLink::notify(const QString &method, const Json &params)
{
    send({{"method", method}, {"params", params}});
}

void EditorLink::request(const QString &method, const Json &params, std::function<void(const Json &)> take)
{
    const Json id = ++m_requests;
    m_awaited.emplace(id, std::move(take));
    send({{"id", id}, {"method", method}, {"params", params}});
}

void EditorLink::read()
{
    std::array<char, 65536> piece{};
    const ssize_t count = ::read(m_input, piece.data(), piece.size());
    if (count < 0 && (errno == EINTR || errno == EAGAIN))
        return;
    if (count <= 0) {
        receive(m_lines.takeRest());
        close();
        return;
    }
    m_lines.append({piece.data(), count});
    while (const std::optional<QByteArray> line = m_lines.takeLine())
        receive(*line);
    if (m_lines.hasOverflowed()) {
        refuse(nullptr, InvalidRequest, Tr::tr("A message is longer than 256 MiB."));
        close();
    }
}

void EditorLink::receive(const QByteArray &line)
{
    if (line.trimmed().isEmpty())
        return;
    const Json message = parseJson(line);
    const Json &id = memberOf(message, "id");
    const QString method = textOf(message, "method");
    const bool isResponse = message.contains("result") || message.contains("error");
    if (message.is_discarded()) {
        refuse(nullptr, ParseError, Tr::tr("The line is not JSON."));
    } else if (id.is_structured() || (method.isEmpty() && !isResponse)) {
        refuse(id.is_structured() ? Json() : id, InvalidRequest, Tr::tr("The line is not a JSON-RPC message."));
    } else if (method.isEmpty()) {
        if (const auto awaited = m_awaited.extract(id))
            awaited.mapped()(message.contains("error") ? Json() : memberOf(message, "result"));
    } else {
        const Respond respond = [this, id](const Result<Json> &result) {
            if (result && !id.is_null())
                send({{"id", id}, {"result", *result}});
            else if (!id.is_null())
                refuse(id, rpcCodeOf(result.error()), result.error().message);
        };
        if (!m_dispatch(method, memberOf(message, "params"), respond) && !id.is_null())
            refuse(id, MethodNotFound, Tr::tr("Gatehouse has no method %1.").arg(method));
    }
}

void EditorLink::refuse(const Json &id, int code, const QString &message)
{
    send({{"id", id}, {"error", {{"code", code}, {"message", maskSecrets(message)}}}});
}

void EditorLink::send(Json message)
{
    message["jsonrpc"] = "2.0";
    m_writer.start([this, message = std::move(message)] {
        if (!printJsonTo(m_output, message))
            QMetaObject::invokeMethod(this, &EditorLink::close, Qt::QueuedConnection);
    });
}

void EditorLink::close()
{
    m_readable.setEnabled(false);
    m_closed = true;
    emit closed();
}

} // namespace gatehouse
