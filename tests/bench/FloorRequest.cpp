// The least that a Qt program can do to reach a model: posts to OPENAI_BASE_URL, then exits.
//
// floor-request [COUNT SIZE [COMMAND...]] posts COUNT bodies of SIZE bytes on one connection, and runs COMMAND after
// each. With no arguments it posts one tiny body.

#include <QCoreApplication>
#include <QEventLoop>
#include <QNetworkAccessManager>
#include <QNetworkReply>
#include <QProcess>

#include <memory>
#include <netinet/in.h>
#include <netinet/tcp.h>
#include <sys/socket.h>

namespace {

/// Qt gives no access to its socket, and under Nagle's algorithm a large body waits some 40 ms.
void sendWithoutDelay()
{
    constexpr int MostDescriptors = 32;
    const int on = 1;
    for (int descriptor = 0; descriptor < MostDescriptors; ++descriptor)
        setsockopt(descriptor, IPPROTO_TCP, TCP_NODELAY, &on, sizeof on);
}

} // namespace

int main(int argc, char **argv)
{
    const QCoreApplication application(argc, argv);
    const QStringList arguments = QCoreApplication::arguments();
    const QByteArray body(arguments.value(2, "2").toInt(), ' ');
    QNetworkAccessManager network;
    QNetworkRequest request(QUrl(qEnvironmentVariable("OPENAI_BASE_URL") + "/chat/completions"));
    request.setHeader(QNetworkRequest::ContentTypeHeader, "application/json");
    for (int sent = 0; sent < arguments.value(1, "1").toInt(); ++sent) {
        const std::unique_ptr<QNetworkReply> reply(network.post(request, body));
        QEventLoop loop;
        QObject::connect(reply.get(), &QNetworkReply::finished, &loop, &QEventLoop::quit);
        loop.exec();
        if (reply->error() != QNetworkReply::NoError)
            return 1;
        if (sent == 0)
            sendWithoutDelay();
        if (arguments.size() > 3 && QProcess::execute(arguments[3], arguments.mid(4)) != 0)
            return 1;
    }
    return 0;
}
