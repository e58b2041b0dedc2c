#include "tests/support/WebServer.h"

#include <QRegularExpression>
#include <QTcpServer>
#include <QTcpSocket>
#include <QTimer>

namespace gatehouse::test {
namespace {

constexpr const char *EndlessAnswer = "HTTP/1.1 200 OK\r\nContent-Type: text/plain\r\n\r\n";

QByteArray wholeAnswer(int status, const QByteArray &header, const QByteArray &body)
{
    return "HTTP/1.1 " + QByteArray::number(status) + " Scripted\r\nConnection: close\r\n" + header +
           "\r\nContent-Length: " + QByteArray::number(body.size()) + "\r\n\r\n" + body;
}

} // namespace

WebServer::WebServer()
{
    auto *server = new QTcpServer;
    server->moveToThread(&m_thread);
    QObject::connect(&m_thread, &QThread::finished, server, &QObject::deleteLater);
    QObject::connect(server, &QTcpServer::newConnection, server, [this, server] {
        while (QTcpSocket *socket = server->nextPendingConnection())
            QObject::connect(socket, &QTcpSocket::readyRead, socket, [this, socket] { answer(socket); });
    });
    m_thread.start();
    const auto listen = [this, server] {
        m_port = server->listen(QHostAddress::LocalHost) ? server->serverPort() : quint16{0};
    };
    QMetaObject::invokeMethod(server, listen, Qt::BlockingQueuedConnection);
}

WebServer::~WebServer()
{
    m_thread.quit();
    m_thread.wait();
}

QString WebServer::url(const QString &path, const QString &host) const
{
    return "http://" + host + ':' + QString::number(m_port) + path;
}

void WebServer::serve(const QByteArray &path, const QByteArray &body, const QByteArray &type, int status)
{
    setAnswer(path, wholeAnswer(status, "Content-Type: " + type, body));
}

void WebServer::redirect(const QByteArray &path, const QString &target)
{
    setAnswer(path, wholeAnswer(302, "Location: " + target.toUtf8(), {}));
}

void WebServer::trickle(const QByteArray &path)
{
    setAnswer(path, EndlessAnswer);
}

QList<WebServer::Request> WebServer::requests() const
{
    const std::scoped_lock lock(m_mutex);
    return m_requests;
}

QByteArrayList WebServer::targets() const
{
    QByteArrayList targets;
    for (const Request &request : requests())
        targets.append(request.target);
    return targets;
}

void WebServer::setAnswer(const QByteArray &path, const QByteArray &answer)
{
    const std::scoped_lock lock(m_mutex);
    m_answers.insert(path, answer);
}

void WebServer::answer(QTcpSocket *socket)
{
    static const QRegularExpression Length(R"(content-length: (\d+))", QRegularExpression::CaseInsensitiveOption);
    const QByteArray received = socket->peek(socket->bytesAvailable());
    const qsizetype end = received.indexOf("\r\n\r\n") + 4;
    if (end < 4 || received.size() < end + Length.match(QString::fromLatin1(received.left(end))).captured(1).toInt())
        return;
    socket->skip(received.size());

    const std::scoped_lock lock(m_mutex);
    const Request request{received.split(' ').value(1), received.left(end), received.mid(end)};
    m_requests.append(request);
    const QByteArray reply = m_answers.value(request.target.split('?').first(),
                                             wholeAnswer(404, "Content-Type: text/plain", "No such page"));
    socket->write(reply);
    if (reply != EndlessAnswer) {
        socket->disconnectFromHost();
        return;
    }
    auto *pace = new QTimer(socket);
    QObject::connect(pace, &QTimer::timeout, socket, [socket] { socket->write("."); });
    QObject::connect(socket, &QTcpSocket::disconnected, pace, &QTimer::stop);
    pace->start(20);
}

} // namespace gatehouse::test
