// Linux only: /proc/self/fd.

#include "services/sandbox/providers/AllowlistProxy.h"

#include "models/Tr.h"
#include "services/net/PublicAddress.h"
#include "services/sandbox/providers/ProxyRequest.h"
#include "services/workspace/Posix.h"

#include <QFile>
#include <QHostInfo>
#include <QLocalSocket>
#include <QNetworkInterface>
#include <QSocketNotifier>
#include <QTcpSocket>
#include <QTimer>
#include <QUuid>

#include <fcntl.h>
#include <sys/socket.h>
#include <sys/un.h>

namespace gatehouse {
namespace {

constexpr qint64 RelayBuffer = 1 << 18;
constexpr qsizetype LongestHead = 1 << 16;
/// Each takes two of Gatehouse's descriptors.
constexpr qsizetype MostConnections = 200;
constexpr std::chrono::seconds TimePerAddress{10};

/// One client of the proxy. It deletes itself when that has gone. What it says is for programs and models.
class ProxyConnection : public QObject {
public:
    ProxyConnection(QLocalSocket *client, const ProxyRules &rules, QObject *parent)
        : QObject(parent), m_rules(rules), m_client(client)
    {
        client->setParent(this);
        client->setReadBufferSize(RelayBuffer);
        m_server.setReadBufferSize(RelayBuffer);
        m_patience.setSingleShot(true);
        connect(client, &QLocalSocket::readyRead, this, &ProxyConnection::advance);
        connect(client, &QLocalSocket::bytesWritten, this, &ProxyConnection::advance);
        connect(client, &QLocalSocket::disconnected, this, &QObject::deleteLater);
        connect(&m_server, &QTcpSocket::readyRead, this, &ProxyConnection::advance);
        connect(&m_server, &QTcpSocket::bytesWritten, this, &ProxyConnection::advance);
        connect(&m_server, &QTcpSocket::disconnected, this, &ProxyConnection::advance);
        connect(&m_server, &QTcpSocket::connected, this, &ProxyConnection::beginRelay);
        connect(&m_server, &QTcpSocket::errorOccurred, this, [this] { m_patience.start(0); });
        connect(&m_patience, &QTimer::timeout, this, &ProxyConnection::dialNext);
    }

    /// A socket signals as it closes.
    ~ProxyConnection() override
    {
        m_server.disconnect(this);
        m_client->disconnect(this);
    }

    Q_DISABLE_COPY_MOVE(ProxyConnection)

private:
    enum class Stage { Reading, Dialling, Relaying, Over };

    void advance()
    {
        if (m_stage == Stage::Reading)
            readHead();
        else if (m_stage == Stage::Relaying)
            relay();
    }

    void readHead()
    {
        const qsizetype end = m_client->peek(LongestHead).indexOf("\r\n\r\n");
        if (end < 0 && m_client->bytesAvailable() < LongestHead)
            return;
        const std::optional<ProxyRequest> request = parseProxyRequest(m_client->read(end + 4));
        if (end < 0 || !request) {
            answer("400 Bad Request", "This is an HTTP proxy. It takes CONNECT, or a whole http:// address.");
            return;
        }
        m_request = *request;
        m_stage = Stage::Dialling;

        const QHostAddress literal(m_request.host);
        if (!literal.isNull() && !m_rules.mayReach(literal))
            refuse(true);
        else if (!m_rules.policy().allows(m_request.host, m_request.port))
            refuse(QString('.' + m_request.host).endsWith(".localhost"));
        else if (!literal.isNull())
            dial({literal});
        else
            QHostInfo::lookupHost(m_request.host, this, [this](const QHostInfo &info) { dial(info.addresses()); });
    }

    void dial(const QList<QHostAddress> &addresses)
    {
        if (!std::ranges::all_of(addresses, m_rules.mayReach)) {
            refuse(true);
            return;
        }
        QUrl url(m_request.forwarded.isEmpty() ? "https://" : "http://");
        url.setHost(m_request.host);
        url.setPort(m_request.port);
        const Result<QNetworkProxy> upstream = proxyFor(url, m_rules.upstream);
        if (!upstream) {
            answer("502 Bad Gateway", "The proxy that is configured for Gatehouse cannot be used.");
            return;
        }
        m_server.setProxy(*upstream);
        // By the addresses that were judged, as a second look-up might give others. Another proxy does its own.
        for (const QHostAddress &address : addresses)
            m_targets << address.toString();
        if (upstream->type() != QNetworkProxy::NoProxy)
            m_targets = {m_request.host};
        dialNext();
    }

    void dialNext()
    {
        if (m_stage != Stage::Dialling)
            return;
        m_server.abort();
        if (m_targets.isEmpty()) {
            answer("502 Bad Gateway", m_request.host + " is allowed, but could not be found or reached.");
            return;
        }
        m_patience.start(TimePerAddress);
        m_server.connectToHost(m_targets.takeFirst(), static_cast<quint16>(m_request.port));
    }

    void beginRelay()
    {
        m_stage = Stage::Relaying;
        m_server.setSocketOption(QAbstractSocket::LowDelayOption, 1);
        if (m_request.forwarded.isEmpty())
            m_client->write("HTTP/1.1 200 Connection established\r\n\r\n");
        else
            m_server.write(m_request.forwarded);
        relay();
    }

    void relay()
    {
        const bool isOpen = m_server.state() == QAbstractSocket::ConnectedState;
        if (m_server.bytesAvailable() > 0 && (!isOpen || m_client->bytesToWrite() < RelayBuffer))
            m_client->write(m_server.readAll());
        if (!isOpen)
            finish();
        else if (m_client->bytesAvailable() > 0 && m_server.bytesToWrite() < RelayBuffer)
            m_server.write(m_client->readAll());
    }

    void refuse(bool isPrivate)
    {
        const QString rule = hostRuleFor(m_request.host, m_request.port);
        m_rules.refuse({.rule = rule, .isPrivate = isPrivate, .last = QDateTime::currentDateTimeUtc()});
        answer("403 Forbidden", rule + (isPrivate ? " is a local or private address, which no sandbox may reach."
                                                  : " is not on this sandbox's allowlist. The user can allow it."));
    }

    void answer(const QByteArray &status, const QString &text)
    {
        const QByteArray body = text.toUtf8() + '\n';
        m_client->write("HTTP/1.1 " + status + "\r\nContent-Type: text/plain\r\nConnection: close\r\nContent-Length: " +
                        QByteArray::number(body.size()) + "\r\n\r\n" + body);
        finish();
    }

    void finish()
    {
        m_stage = Stage::Over;
        m_client->disconnectFromServer();
    }

    const ProxyRules &m_rules;
    QLocalSocket *m_client;
    QTimer m_patience;
    QTcpSocket m_server;
    Stage m_stage = Stage::Reading;
    ProxyRequest m_request;
    QStringList m_targets;
};

} // namespace

bool isBeyondThisNetwork(const QHostAddress &address)
{
    return isPublicAddress(address) &&
           std::ranges::none_of(QNetworkInterface::allAddresses(), [&address](const auto &own) {
               return own.isEqual(address, QHostAddress::TolerantConversion);
           });
}

Result<std::shared_ptr<AllowlistProxy>> AllowlistProxy::open(const QString &folder, ProxyRules rules)
{
    // An address holds about a hundred bytes, so it names the folder by a descriptor.
    const Descriptor parent(::open(QFile::encodeName(folder).constData(), O_PATH | O_DIRECTORY | O_CLOEXEC));
    if (!parent.isOpen())
        return failure(systemError(errno, Attempt::Write, folder));
    const QString name = "proxy-" + QUuid::createUuid().toString(QUuid::Id128);
    sockaddr_un address{.sun_family = AF_UNIX};
    std::ranges::copy(QString("/proc/self/fd/%1/%2").arg(parent.number()).arg(name).toLatin1(), address.sun_path);

    const int listener = ::socket(AF_UNIX, SOCK_STREAM | SOCK_CLOEXEC | SOCK_NONBLOCK, 0);
    if (listener < 0)
        return failure(systemError(errno, Attempt::Write, folder));
    if (bind(listener, reinterpret_cast<const sockaddr *>(&address), sizeof address) != 0 ||
        listen(listener, SOMAXCONN) != 0) {
        const Descriptor failed(listener);
        return failure(systemError(errno, Attempt::Write, folder));
    }
    return std::make_shared<AllowlistProxy>(listener, folder + '/' + name, std::move(rules));
}

AllowlistProxy::AllowlistProxy(int listener, QString socket, ProxyRules rules)
    : m_listener(listener), m_socket(std::move(socket)), m_rules(std::move(rules))
{
    start();
}

AllowlistProxy::~AllowlistProxy()
{
    quit();
    wait();
    QFile::remove(m_socket);
}

void AllowlistProxy::run()
{
    // Not a QLocalServer, which would unlink the socket's address on closing, when that descriptor is another folder.
    const Descriptor listener(m_listener);
    QObject connections;
    const QSocketNotifier notifier(m_listener, QSocketNotifier::Read);
    connect(&notifier, &QSocketNotifier::activated, &connections, [&] {
        const int accepted = accept4(m_listener, nullptr, nullptr, SOCK_CLOEXEC | SOCK_NONBLOCK);
        if (accepted < 0)
            return;
        auto client = std::make_unique<QLocalSocket>();
        if (client->setSocketDescriptor(accepted) && connections.children().size() < MostConnections)
            new ProxyConnection(client.release(), m_rules, &connections);
    });
    exec();
}

} // namespace gatehouse
