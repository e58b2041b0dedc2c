// Linux only.

#include "services/sandbox/providers/Bubblewrap.h"

#include "models/Tr.h"
#include "services/sandbox/providers/PipedProcess.h"
#include "services/sandbox/providers/SandboxPolicy.h"
#include "services/workspace/Programs.h"

#include <QDir>
#include <QStandardPaths>

namespace gatehouse {
namespace {

constexpr auto ProxyInside = "/run/gatehouse-proxy";
/// Above the range that Linux hands out, and no server's favourite.
constexpr int ProxyPort = 63128;

QStringList systemMounts()
{
    QStringList paths = sandboxPolicy().systemPaths;
    for (const QString &name : QDir("/etc").entryList(sandboxPolicy().etcPatterns, QDir::Dirs))
        paths << "/etc/" + name;

    QStringList mounts;
    for (const QString &path : std::as_const(paths)) {
        const QFileInfo info(path);
        // A link is much cheaper than a mount.
        if (const QString target = info.canonicalFilePath(); target != path && target.startsWith("/usr/"))
            mounts << "--symlink" << target << path;
        else if (info.exists())
            mounts << "--ro-bind" << path << path;
    }
    return mounts << "--proc" << "/proc" << "--dev" << "/dev" << "--tmpfs" << "/tmp" << "--tmpfs" << "/var/tmp";
}

QMap<QString, QString> proxyVariables()
{
    const QString port = QString::number(ProxyPort);
    QMap<QString, QString> variables{
        {"NODE_USE_ENV_PROXY", "1"},
        {"GRADLE_OPTS", QString("-Dhttp.proxyHost=127.0.0.1 -Dhttp.proxyPort=%1 -Dhttps.proxyHost=127.0.0.1 "
                                "-Dhttps.proxyPort=%1")
                            .arg(port)}};
    variables.insert("MAVEN_OPTS", variables.value("GRADLE_OPTS"));
    for (const QString &name : QStringList{"http_proxy", "https_proxy", "HTTP_PROXY", "HTTPS_PROXY"})
        variables.insert(name, "http://127.0.0.1:" + port);
    for (const QString &name : QStringList{"no_proxy", "NO_PROXY"})
        variables.insert(name, "localhost,127.0.0.1,::1");
    return variables;
}

/// Programs cannot be pointed at a Unix socket, so a port on the sandbox's own loopback leads to it.
QStringList forwarderPrefix()
{
    const QString script =
        QString("socat TCP4-LISTEN:%1,bind=127.0.0.1,fork,backlog=128,nodelay UNIX-CONNECT:%2 >/dev/null 2>&1 & "
                "until grep -qi ':%3 ' /proc/net/tcp; do kill -0 $! || exit; done; exec \"$@\"")
            .arg(QString::number(ProxyPort), ProxyInside, QString::number(ProxyPort, 16));
    return {"/bin/sh", "-c", script, "socat"};
}

/// Set from within, where the kernel counts only the sandbox's own processes.
QStringList limitPrefix(const Confinement &confinement)
{
    QStringList limits;
    if (confinement.memoryMiB > 0)
        limits << "--data=" + QString::number(std::min<qint64>(confinement.memoryMiB, qint64{1} << 40) << 20);
    if (confinement.processes > 0)
        limits << "--nproc=" + QString::number(confinement.processes);
    return limits.isEmpty() ? limits : QStringList{"prlimit"} + limits + QStringList{"--"};
}

QString remedyForNamespaces(const QString &settings)
{
    const auto setting = [&settings](const QString &name) {
        QFile file(settings + '/' + name);
        return file.open(QIODevice::ReadOnly) ? file.readLine().trimmed() : QByteArray();
    };
    const QString bySysctl = Tr::tr("This system has user namespaces switched off. To switch them on, run: %1");
    const QString sysctl = "echo '%1' | sudo tee /etc/sysctl.d/60-user-namespaces.conf && sudo sysctl --system";
    if (setting("user/max_user_namespaces") == "0")
        return bySysctl.arg(sysctl.arg("user.max_user_namespaces=15000"));
    if (setting("kernel/unprivileged_userns_clone") == "0")
        return bySysctl.arg(sysctl.arg("kernel.unprivileged_userns_clone=1"));
    if (setting("kernel/apparmor_restrict_unprivileged_userns") == "1") {
        const QString command = "echo 'abi <abi/4.0>, profile bwrap %1 flags=(unconfined) { userns, }' | "
                                "sudo tee /etc/apparmor.d/bwrap && sudo apparmor_parser -r /etc/apparmor.d/bwrap";
        return Tr::tr("AppArmor forbids user namespaces here. To allow them for bubblewrap, run: %1")
            .arg(command.arg(QFileInfo(findProgram("bwrap")).canonicalFilePath()));
    }
    return Tr::tr(
        "If Gatehouse runs in a container, that must allow user namespaces. Otherwise choose another provider.");
}

} // namespace

Result<QStringList> confinedCommand(const Confinement &confinement, const QStringList &command)
{
    const QString bubblewrap = findProgram("bwrap");
    if (bubblewrap.isEmpty())
        return failure(Error::Invalid, Tr::tr("A local sandbox needs bwrap. Install the package bubblewrap."));
    const bool hasProxy = !confinement.proxySocket.isEmpty();
    if (hasProxy && !isSystemProgram("socat"))
        return failure(Error::Invalid, Tr::tr("A local sandbox's network needs socat. Install the package socat."));

    QMap<QString, QString> environment = hasProxy ? proxyVariables() : QMap<QString, QString>();
    environment.insert("PATH", SystemPath);
    environment.insert(confinement.environment);
    const QString user = QString::number(ConfinedUser);

    // With --clearenv, our variables would still be readable in the sandbox's /proc/1/environ.
    QStringList words{"/usr/bin/env", "-i", bubblewrap};
    words << "--unshare-all" << "--unshare-user" << "--die-with-parent" << "--new-session" << "--cap-drop" << "ALL";
    words << "--uid" << user << "--gid" << user << "--hostname" << "sandbox";
    words << systemMounts() << confinement.mounts;
    if (hasProxy)
        words << "--ro-bind" << confinement.proxySocket << ProxyInside;
    words << "--remount-ro" << "/" << "--chdir" << confinement.folder;
    for (auto variable = environment.cbegin(); variable != environment.cend(); ++variable)
        words << "--setenv" << variable.key() << variable.value();
    return words << "--" << limitPrefix(confinement) << (hasProxy ? forwarderPrefix() : QStringList()) << command;
}

bool isSystemProgram(const QString &name)
{
    return !QStandardPaths::findExecutable(name, QString(SystemPath).split(':')).isEmpty();
}

Result<> tryBubblewrap(const std::stop_token &stop)
{
    const Result<ProgramOutput> ran = confinedCommand({}, {"true"}).and_then([&stop](const QStringList &words) {
        return captureProgram(words, stop);
    });
    if (!ran)
        return failure(ran.error());
    return ran->exitCode == 0 ? Result<>() : failure(explainBubblewrap(ran->complaint));
}

Error explainBubblewrap(const QString &complaint, const QString &settings)
{
    const QString cause = Tr::tr("The sandbox could not be set up, and nothing was run (%1).").arg(complaint);
    const QStringList signs{"namespace", "uid map", "RTM_NEWADDR", "Operation not permitted", "Failed to make / slave"};
    if (std::ranges::none_of(signs, [&complaint](const QString &sign) { return complaint.contains(sign); }))
        return {Error::Io, cause};
    return {Error::Denied, cause + ' ' + remedyForNamespaces(settings)};
}

} // namespace gatehouse
