#include "tests/support/ScriptedModel.h"

#include "tests/support/ScopedVariable.h"
#include "tests/support/ScriptedWire.h"

#include <QPointer>
#include <QTcpServer>
#include <QTcpSocket>
#include <QThread>
#include <QTimer>

#include <atomic>
#include <list>
#include <mutex>

namespace gatehouse::test {

/// A reply on its way out.
struct Outgoing {
    QPointer<QTcpSocket> socket;
    QList<QByteArray> pieces;
    qsizetype next = 0;
    qsizetype holdAt = -1;
    int pauseMs = 0;
    bool hangUp = false;
};

namespace {

/// Takes one request off the front of `received`, if all of it has arrived.
std::optional<ScriptedRequest> takeHttpRequest(QByteArray &received)
{
    const qsizetype headEnd = received.indexOf("\r\n\r\n");
    if (headEnd < 0)
        return std::nullopt;
    QList<QByteArray> lines = received.first(headEnd).split('\n');
    const QList<QByteArray> start = lines.takeFirst().split(' ');
    ScriptedRequest request{.method = start.value(0), .path = start.value(1)};
    for (const QByteArray &line : std::as_const(lines)) {
        const qsizetype colon = line.indexOf(':');
        request.headers.insert(line.left(colon).toLower(), line.mid(colon + 1).trimmed());
    }
    const qsizetype length = request.headers.value("content-length").toLongLong();
    if (received.size() < headEnd + 4 + length)
        return std::nullopt;
    request.body = received.mid(headEnd + 4, length);
    received.remove(0, headEnd + 4 + length);
    return request;
}

QByteArray httpChunk(const QByteArray &bytes)
{
    return bytes.isEmpty() ? bytes : QByteArray::number(bytes.size(), 16) + "\r\n" + bytes + "\r\n";
}

Outgoing frameReply(QTcpSocket *socket, const ScriptedReply &reply, bool anthropic)
{
    const ScriptedWire wire = writeReply(reply, anthropic);
    QByteArray head = "HTTP/1.1 " + QByteArray::number(reply.status) + " Scripted\r\nTransfer-Encoding: chunked\r\n";
    QMap<QByteArray, QByteArray> headers{{"Content-Type", wire.contentType}};
    headers.insert(reply.headers);
    for (const auto &[name, value] : headers.asKeyValueRange())
        head += name + ": " + value + "\r\n";

    Outgoing outgoing{.socket = socket, .pieces = {head + "\r\n"}, .pauseMs = reply.pauseMs, .hangUp = reply.hangUp};
    for (const QByteArray &piece : wire.content)
        outgoing.pieces.append(httpChunk(piece));
    if (reply.hold != ScriptedReply::Hold::Never)
        outgoing.holdAt = reply.hold == ScriptedReply::Hold::BeforeEnd ? outgoing.pieces.size() : 0;
    outgoing.pieces.append(reply.hangUp ? QByteArray() : httpChunk(wire.ending) + "0\r\n\r\n");
    return outgoing;
}

} // namespace

class ScriptedModel::Server {
public:
    /// All that both the server's thread and the test touch.
    struct Script {
        QList<ScriptedReply> replies;
        std::function<ScriptedReply(const ScriptedRequest &)> compute;
        QMap<QByteArray, QByteArray> pages;
        QByteArray key;
        bool checks = true;
        QList<ScriptedRequest> requests;
        QList<ScriptedRequest> otherRequests;
        QStringList refusals;
        int requestCount = 0;
        int openConnections = 0;
        std::list<ScopedVariable> variables;
    };

    Server()
    {
        if (!m_listener->listen(QHostAddress::LocalHost))
            qFatal("The scripted model cannot listen on loopback.");
        m_port = m_listener->serverPort();
        QObject::connect(m_listener, &QTcpServer::newConnection, m_listener, [this] { accept(); });
        QObject::connect(&m_thread, &QThread::finished, m_listener, &QObject::deleteLater);
        m_listener->moveToThread(&m_thread);
        m_thread.start();
    }

    ~Server()
    {
        m_thread.quit();
        m_thread.wait();
        while (!m_script.variables.empty())
            m_script.variables.pop_back();
    }

    Q_DISABLE_COPY_MOVE(Server)

    quint16 port() const { return m_port; }

    template <typename Use>
    auto with(Use use)
    {
        const std::scoped_lock lock(m_mutex);
        return use(m_script);
    }

    void setVariable(const QByteArray &name, const QString &value)
    {
        with([&](Script &script) { script.variables.emplace_back(name, value); });
    }

    void release()
    {
        QMetaObject::invokeMethod(m_listener, [this] {
            m_held.removeIf([](const Outgoing &held) { return held.socket.isNull(); });
            if (m_held.isEmpty())
                ++m_earlyReleases;
            else
                send(m_held.takeFirst());
        });
    }

private:
    void accept()
    {
        while (QTcpSocket *socket = m_listener->nextPendingConnection()) {
            socket->setSocketOption(QAbstractSocket::LowDelayOption, 1);
            with([](Script &script) { ++script.openConnections; });
            QObject::connect(socket, &QTcpSocket::disconnected, socket, [this, socket] {
                with([](Script &script) { --script.openConnections; });
                socket->deleteLater();
            });
            auto receive = [this, socket, number = ++m_connections, received = QByteArray()]() mutable {
                received += socket->readAll();
                while (std::optional<ScriptedRequest> request = takeHttpRequest(received)) {
                    request->connection = number;
                    send(frameReply(socket, withCallIds(answer(*request)), request->isAnthropic()));
                }
            };
            QObject::connect(socket, &QTcpSocket::readyRead, socket, receive);
        }
    }

    ScriptedReply answer(const ScriptedRequest &request)
    {
        std::unique_lock lock(m_mutex);
        const bool isSpoken = request.isAnthropic() || request.path.endsWith("/chat/completions");
        const bool wantsReply = isSpoken || request.path.endsWith("/responses") || request.path.endsWith("/api/chat") ||
                                request.path.contains(":streamGenerateContent");
        m_script.requestCount += wantsReply ? 1 : 0;
        if (m_script.checks)
            (wantsReply ? m_script.requests : m_script.otherRequests).append(request);
        const QByteArray key = request.headers.value("x-api-key", request.headers.value("authorization").mid(7));
        if (!m_script.key.isEmpty() && key != m_script.key)
            return {.text = "Incorrect API key provided: " + QString::fromUtf8(key), .status = 401};
        if (!wantsReply) {
            const QByteArray page = m_script.pages.value(request.path.split('?').first());
            return page.isEmpty() ? ScriptedReply{.text = "Not Found", .status = 404} : ScriptedReply{.raw = {page}};
        }

        QString fault = m_script.checks && isSpoken ? request.historyFault() : QString();
        if (fault.isEmpty() && m_script.replies.isEmpty() && !m_script.compute)
            fault = "no reply is left in the script";
        if (!fault.isEmpty()) {
            m_script.refusals.append(fault);
            return {.text = "Refused: " + fault, .status = 400};
        }
        if (!m_script.replies.isEmpty())
            return m_script.replies.takeFirst();
        // Unlocked, since the function may call back.
        const auto compute = m_script.compute;
        lock.unlock();
        return compute(request);
    }

    static ScriptedReply withCallIds(ScriptedReply reply)
    {
        // One count for all servers, since a resumed thread may go on with a new one.
        static std::atomic_int count = 0;
        for (ScriptedCall &call : reply.calls) {
            if (call.id.isEmpty())
                call.id = "call_" + QString::number(++count);
        }
        return reply;
    }

    void send(Outgoing outgoing)
    {
        while (outgoing.socket && outgoing.socket->state() == QAbstractSocket::ConnectedState) {
            if (outgoing.next == outgoing.pieces.size()) {
                if (outgoing.hangUp)
                    outgoing.socket->disconnectFromHost();
                return;
            }
            if (outgoing.next == outgoing.holdAt) {
                outgoing.holdAt = -1;
                if (m_earlyReleases == 0) {
                    m_held.append(outgoing);
                    return;
                }
                --m_earlyReleases;
            }
            outgoing.socket->write(outgoing.pieces.at(outgoing.next++));
            if (outgoing.pauseMs > 0) {
                QTimer::singleShot(outgoing.pauseMs, Qt::PreciseTimer, m_listener,
                                   [this, outgoing] { send(outgoing); });
                return;
            }
        }
    }

    std::mutex m_mutex;
    Script m_script;
    QThread m_thread;
    QTcpServer *m_listener = new QTcpServer;
    quint16 m_port = 0;
    QList<Outgoing> m_held;
    int m_earlyReleases = 0;
    int m_connections = 0;
};

ScriptedModel::ScriptedModel() : m_server(std::make_unique<Server>())
{
    setModels({"scripted"});
}

ScriptedModel::~ScriptedModel() = default;

QString ScriptedModel::baseUrl() const
{
    return QString("http://127.0.0.1:%1/v1").arg(m_server->port());
}

void ScriptedModel::useInThisProcess()
{
    m_server->setVariable("OPENAI_BASE_URL", baseUrl());
    m_server->setVariable("OPENAI_API_KEY", Key);
    m_server->setVariable("ANTHROPIC_BASE_URL", baseUrl().chopped(3));
    m_server->setVariable("ANTHROPIC_API_KEY", Key);
}

void ScriptedModel::useAsLocalServer(const QString &provider)
{
    m_server->setVariable("GATEHOUSE_LOCAL_SERVERS", provider);
    m_server->setVariable(provider.toUpper().toUtf8() + "_BASE_URL", baseUrl());
}

void ScriptedModel::say(const QString &text)
{
    reply({.text = text});
}

void ScriptedModel::call(const QList<ScriptedCall> &calls, const QString &text)
{
    reply({.text = text, .calls = calls});
}

void ScriptedModel::fail(int status, const QString &message, const QMap<QByteArray, QByteArray> &headers)
{
    reply({.text = message, .status = status, .headers = headers});
}

void ScriptedModel::raw(const QList<QByteArray> &pieces)
{
    // The pause keeps the pieces from arriving as one.
    reply({.pauseMs = pieces.size() > 1 ? 1 : 0, .raw = pieces});
}

void ScriptedModel::hold(const QString &text)
{
    reply(
        {.text = text, .hold = text.isEmpty() ? ScriptedReply::Hold::BeforeFirstByte : ScriptedReply::Hold::BeforeEnd});
}

void ScriptedModel::saySlowly(const QString &text, int pieceSize, int pauseMs)
{
    reply({.text = text, .pieceSize = pieceSize, .pauseMs = pauseMs});
}

void ScriptedModel::reply(const ScriptedReply &reply)
{
    m_server->with([&](auto &script) { script.replies.append(reply); });
}

void ScriptedModel::replyWith(std::function<ScriptedReply(const ScriptedRequest &)> compute)
{
    const auto shared = std::make_shared<decltype(compute)>(std::move(compute));
    m_server->with([&](auto &script) {
        script.compute = [shared](const ScriptedRequest &request) { return (*shared)(request); };
    });
}

void ScriptedModel::release()
{
    m_server->release();
}

void ScriptedModel::setModels(const QStringList &models)
{
    Json list = Json::array();
    for (const QString &model : models)
        list.push_back({{"id", model}, {"object", "model"}});
    serve("/v1/models", {{"object", "list"}, {"data", list}});
}

void ScriptedModel::serve(const QByteArray &path, const Json &body)
{
    m_server->with([&](auto &script) { script.pages.insert(path, dumpJson(body)); });
}

void ScriptedModel::requireKey(const QString &key)
{
    m_server->with([&](auto &script) { script.key = key.toUtf8(); });
}

void ScriptedModel::skipChecks()
{
    m_server->with([](auto &script) { script.checks = false; });
}

QList<ScriptedRequest> ScriptedModel::requests() const
{
    return m_server->with([](const auto &script) { return script.requests; });
}

int ScriptedModel::requestCount() const
{
    return m_server->with([](const auto &script) { return script.requestCount; });
}

ScriptedRequest ScriptedModel::lastRequest() const
{
    const QList<ScriptedRequest> all = requests();
    return all.value(all.size() - 1);
}

QStringList ScriptedModel::lastToolResults() const
{
    return lastRequest().lastToolResults();
}

QList<ScriptedRequest> ScriptedModel::otherRequests() const
{
    return m_server->with([](const auto &script) { return script.otherRequests; });
}

QStringList ScriptedModel::refusals() const
{
    return m_server->with([](const auto &script) { return script.refusals; });
}

int ScriptedModel::repliesLeft() const
{
    return m_server->with([](const auto &script) { return static_cast<int>(script.replies.size()); });
}

int ScriptedModel::openConnections() const
{
    return m_server->with([](const auto &script) { return script.openConnections; });
}

} // namespace gatehouse::test
