#include "tests/support/SandboxRig.h"

#include "services/base/Json.h"
#include "services/config/Config.h"
#include "services/sandbox/providers/Registry.h"
#include "services/text/ShellQuoting.h"
#include "tests/support/Patience.h"

#include <QCoreApplication>
#include <QDir>
#include <QTcpServer>
#include <QTest>

#include <unistd.h>

namespace gatehouse::test {
namespace {

/// What it printed if it failed, and otherwise nothing.
QString faultOf(const QString &script, const QString &folder)
{
    QProcess shell;
    shell.setWorkingDirectory(folder);
    shell.setProcessChannelMode(QProcess::MergedChannels);
    shell.start("sh", {"-ec", script});
    return shell.waitForFinished(PatienceMs) && shell.exitCode() == 0 ? QString()
                                                                      : QString("Failed: " + shell.readAll());
}

quint16 freePort()
{
    QTcpServer server;
    server.listen(QHostAddress::LocalHost);
    return server.serverPort();
}

} // namespace

QByteArray programProviderSettings(const QString &name, const QString &script, const QString &root)
{
    return QString("[sandboxes.providers.%1]\ncommand = ['/usr/bin/python3', '-B', '%2/providers/%3']\nparams = { root "
                   "= '%4' }\n")
        .arg(name, QCoreApplication::applicationDirPath(), script, root)
        .toUtf8();
}

SandboxRig::SandboxRig(const QString &kind, const Scratch &scratch) : m_scratch(scratch)
{
    if (kind == faked())
        scratch.configure(pointAtFake());
    else if (kind == "ssh")
        scratch.configure(startSshServer());
    else if (kind == "podman")
        scratch.configure(preparePodman());
    else if (kind == "program")
        scratch.configure(programProviderSettings(kind, "folder_provider.py", scratch.home() + "/folders"));
    m_provider = findSandboxProvider(kind, loadConfig().value()).value();
}

SandboxRig::~SandboxRig()
{
    for (const QString &id : std::as_const(m_made))
        (void)m_provider->remove(id, {});
    if (m_server.state() == QProcess::NotRunning)
        return;
    // The shared connection would stay for two minutes.
    for (const QFileInfo &socket :
         QDir(qEnvironmentVariable("XDG_RUNTIME_DIR") + "/gatehouse").entryInfoList(QDir::System | QDir::Files))
        faultOf("ssh -F /dev/null -O exit -S " + shellQuoted(socket.filePath()) + " box", "/");
    QDir(qEnvironmentVariable("XDG_RUNTIME_DIR")).removeRecursively();
    m_server.terminate();
    m_server.waitForFinished(PatienceMs);
}

QByteArray SandboxRig::startSshServer()
{
    const QString folder = m_scratch.home() + "/ssh";
    QDir().mkpath(folder);
    faultOf("for key in host user; do ssh-keygen -q -t ed25519 -N '' -f $key; done; echo box $(cat host.pub) > known",
            folder);
    const QString port = QString::number(freePort());
    m_scratch.write(folder + "/server",
                    QString("ListenAddress 127.0.0.1:%2\nHostKey %1/host\nAuthorizedKeysFile %1/user.pub\n"
                            "UsePAM no\nStrictModes no\nPidFile none\nPasswordAuthentication no\nSetEnv HOME=%1\n")
                        .arg(folder, port)
                        .toUtf8());
    m_scratch.write(folder + "/client",
                    QString("Host box\nHostName 127.0.0.1\nPort %2\nIdentityFile %1/user\nIdentitiesOnly yes\n"
                            "UserKnownHostsFile %1/known\nGlobalKnownHostsFile /dev/null\nHostKeyAlias box\n")
                        .arg(folder, port)
                        .toUtf8());
    if (!QFileInfo::exists("/usr/sbin/sshd")) {
        m_obstacle = "There is no sshd. Install openssh-server.";
        return {};
    }
    if (getuid() == 0)
        QDir().mkpath("/run/sshd"); // root's sshd insists on it
    QTemporaryDir sockets("/tmp/gh-XXXXXX");
    sockets.setAutoRemove(false);
    m_variables.emplace_back("XDG_RUNTIME_DIR", sockets.path());
    m_server.setStandardErrorFile(folder + "/log");
    m_server.start("/usr/sbin/sshd", {"-D", "-e", "-f", folder + "/server"});
    (void)QTest::qWaitFor([&] { return m_scratch.read(folder + "/log").contains("Server listening"); }, PatienceMs);
    return QString("[sandboxes.providers.ssh]\nworking_dir = '%1/work'\nparams = { host = 'box', config_file = "
                   "'%1/client' }\n")
        .arg(folder)
        .toUtf8();
}

QByteArray SandboxRig::preparePodman()
{
    const QString folder = m_scratch.home() + "/podman";
    m_scratch.write(
        folder + "/storage.conf",
        QString("[storage]\ndriver = 'vfs'\ngraphroot = '%1/graph'\nrunroot = '%1/run'\n").arg(folder).toUtf8());
    m_scratch.write(
        folder + "/containers.conf",
        QString("[containers]\ndefault_ulimits = []\n[network]\nnetwork_config_dir = '%1/networks'\n[engine]\nruntime "
                "= 'runc'\n"
                "cgroup_manager = 'cgroupfs'\nevents_logger = 'none'\nlock_type = 'file'\ntmp_dir = '%1/tmp'\n")
            .arg(folder)
            .toUtf8());
    m_variables.emplace_back("CONTAINERS_STORAGE_CONF", folder + "/storage.conf");
    m_variables.emplace_back("CONTAINER_HOST", QString());
    qunsetenv("CONTAINER_HOST"); // until the line above puts it back
    m_variables.emplace_back("CONTAINERS_CONF", folder + "/containers.conf");
    const QString fault =
        faultOf("mkdir -p image/bin image/tmp image/root; cp /bin/busybox image/bin; image/bin/busybox --list | "
                "while read -r name; do [ -e image/bin/$name ] || ln -s busybox image/bin/$name; done; "
                "tar -C image -cf image.tar .; podman import -q image.tar localhost/busybox; "
                "podman run --rm --pull never --network none localhost/busybox true",
                folder);
    if (!fault.isEmpty())
        m_obstacle = "Podman, with runc and busybox-static, runs no container here. " + fault;
    return "[sandboxes.providers.podman]\nparams = { image = 'localhost/busybox' }\n";
}

QByteArray SandboxRig::pointAtFake()
{
    const Json variables = parseJson(qgetenv("GATEHOUSE_TEST_VARIABLES"));
    for (const auto &variable : variables.items())
        m_variables.emplace_back(QByteArray::fromStdString(variable.key()), variable.value().get<QString>());
    return "[sandboxes.providers." + faked().toUtf8() + "]\n" + qgetenv("GATEHOUSE_TEST_SETTINGS") + '\n';
}

Result<SandboxStatus> SandboxRig::create(const std::function<void(SandboxSpec &)> &adjust)
{
    SandboxSpec spec = m_provider->describe({}).defaults;
    spec.id = newSandboxId();
    if (adjust)
        adjust(spec);
    m_made.append(spec.id);
    return m_provider->create(spec, {}).and_then([&](const SandboxStatus &made) {
        const QDeadlineTimer patience(PatienceMs);
        return made.state == SandboxStatus::State::Ready ? made : awaitReady(*m_provider, spec.id, patience, {}, {});
    });
}

QString SandboxRig::shell(const QString &id, const QString &script) const
{
    QByteArray output;
    const Result<int> code =
        m_provider->run(id, {.script = script, .output = sinkInto(output), .errors = sinkInto(output)}, {});
    return code ? QString::fromUtf8(output) : code.error().message;
}

} // namespace gatehouse::test
