#include "ui/desktop/SingleInstance.h"

#include "models/Digest.h"
#include "services/base/Folders.h"
#include "services/base/Json.h"

#include <QLocalSocket>
#include <QStandardPaths>
#include <QThread>

#include <fcntl.h>
#include <sys/file.h>
#include <sys/stat.h>

namespace gatehouse {

namespace {

constexpr int HandOverPatienceMs = 5000;
constexpr qint64 LongestRequest = 1 << 16;
constexpr auto Taken = "taken\n";
constexpr auto ActivationToken = "XDG_ACTIVATION_TOKEN";

QString meetingPoint()
{
    constexpr qsizetype Digits = 16;
    const Digest data = digestOf(dataFolder().toUtf8());
    const QString folder = QStandardPaths::writableLocation(QStandardPaths::RuntimeLocation);
    return folder.isEmpty() ? QString() : folder + "/gatehouse-" + data.left(Digits);
}

QString displayName()
{
    return qEnvironmentVariable("WAYLAND_DISPLAY") + u' ' + qEnvironmentVariable("DISPLAY");
}

} // namespace

SingleInstance::SingleInstance() : m_address(meetingPoint())
{
    // Not QLockFile, which waits for the disk.
    if (!m_address.isEmpty())
        m_lock.reset(open(qUtf8Printable(m_address + ".lock"), O_RDWR | O_CREAT | O_CLOEXEC, S_IRUSR | S_IWUSR));
    if (!m_lock.isOpen())
        return;
    m_isSecond = flock(m_lock.number(), LOCK_EX | LOCK_NB) != 0;
    if (m_isSecond)
        return;
    QLocalServer::removeServer(m_address);
    m_server.setSocketOptions(QLocalServer::UserAccessOption);
    m_server.listen(m_address);
    connect(&m_server, &QLocalServer::newConnection, this, [this] {
        while (QLocalSocket *launch = m_server.nextPendingConnection()) {
            launch->setReadBufferSize(LongestRequest);
            connect(launch, &QLocalSocket::readyRead, this, [this, launch] { read(*launch); });
            connect(launch, &QLocalSocket::disconnected, launch, &QObject::deleteLater);
        }
    });
}

bool SingleInstance::handOver(const LaunchRequest &request) const
{
    if (!m_isSecond)
        return false;
    // The other may hold the lock and not be listening yet.
    constexpr int Tries = 50;
    constexpr int PauseMs = 10;
    QLocalSocket socket;
    for (int attempt = 0; attempt < Tries && socket.state() != QLocalSocket::ConnectedState; ++attempt) {
        socket.connectToServer(m_address);
        if (!socket.waitForConnected(PauseMs))
            QThread::msleep(PauseMs);
    }
    if (socket.state() != QLocalSocket::ConnectedState)
        return false;
    socket.write(dumpJson({{"folder", request.folder},
                           {"new_thread", request.newThread},
                           {"display", displayName()},
                           {"token", qEnvironmentVariable(ActivationToken)}}) +
                 '\n');
    return socket.waitForReadyRead(HandOverPatienceMs) && socket.readAll() == Taken;
}

void SingleInstance::read(QLocalSocket &launch)
{
    if (!launch.canReadLine())
        return;
    const Json request = parseJson(launch.readLine());
    // A window on another display would come up where its user is not.
    const bool isOurs = request.is_object() && textOf(request, "display") == displayName();
    launch.write(isOurs ? Taken : "declined\n");
    launch.disconnectFromServer();
    if (!isOurs)
        return;
    // Wayland lets a window come forward only with the token that the launcher gave out. Qt looks for it here.
    if (const QString token = textOf(request, "token"); !token.isEmpty())
        qputenv(ActivationToken, token.toUtf8());
    emit requested({textOf(request, "folder"), request.value("new_thread", Json()) == true});
}

} // namespace gatehouse
