#pragma once

#include <QHash>
#include <QList>
#include <QThread>

#include <mutex>

class QTcpSocket;

namespace gatehouse::test {

/// A web server on loopback, with a thread of its own. A path that it was given no answer for gets a 404.
class WebServer {
public:
    struct Request {
        QByteArray target; ///< The path and the query.
        QByteArray head;
        QByteArray body;
    };

    WebServer();
    ~WebServer();
    Q_DISABLE_COPY_MOVE(WebServer)

    QString url(const QString &path, const QString &host = "127.0.0.1") const;

    void serve(const QByteArray &path, const QByteArray &body, const QByteArray &type = "text/html", int status = 200);
    void redirect(const QByteArray &path, const QString &target);
    /// Answers with a body that goes on for ever, a byte at a time.
    void trickle(const QByteArray &path);

    QList<Request> requests() const;
    QByteArrayList targets() const;

private:
    void setAnswer(const QByteArray &path, const QByteArray &answer);
    void answer(QTcpSocket *socket);

    QThread m_thread;
    quint16 m_port = 0;
    mutable std::mutex m_mutex;
    QHash<QByteArray, QByteArray> m_answers;
    QList<Request> m_requests;
};

} // namespace gatehouse::test
