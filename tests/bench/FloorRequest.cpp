// The least that a Qt program can do to reach a model: one request to OPENAI_BASE_URL, then exit.

#include <QCoreApplication>
#include <QNetworkAccessManager>
#include <QNetworkReply>

int main(int argc, char **argv)
{
    const QCoreApplication application(argc, argv);
    QNetworkAccessManager network;
    QNetworkRequest request(QUrl(qEnvironmentVariable("OPENAI_BASE_URL") + "/chat/completions"));
    request.setHeader(QNetworkRequest::ContentTypeHeader, "application/json");
    const QNetworkReply *reply = network.post(request, QByteArray("{}"));
    QObject::connect(reply, &QNetworkReply::finished, reply,
                     [reply] { QCoreApplication::exit(reply->error() == QNetworkReply::NoError ? 0 : 1); });
    return QCoreApplication::exec();
}
