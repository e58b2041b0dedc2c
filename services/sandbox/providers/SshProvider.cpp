#include "services/sandbox/providers/SshProvider.h"

#include "models/Digest.h"
#include "models/Tr.h"
#include "services/base/Folders.h"
#include "services/base/Json.h"
#include "services/config/Config.h"
#include "services/sandbox/providers/PipedProcess.h"
#include "services/sandbox/providers/SandboxFolders.h"
#include "services/sandbox/providers/SshHosts.h"
#include "services/text/ShellQuoting.h"
#include "services/workspace/Programs.h"

#include <QDir>
#include <QRegularExpression>

#include <sys/stat.h>
#include <unistd.h>

namespace gatehouse {
namespace {

constexpr auto ClaimScript = R"(mkdir -p -- "${folder%/*}/" && cd -- "${folder%/*}/" || exit
if [ -e "${folder##*/}" ]; then echo "$folder exists already" >&2; exit 1; fi
pwd -P)";
constexpr auto MakeScript = R"([ -d "$folder" ] || mkdir -m 700 "$folder")";
constexpr auto LookScript = R"(if [ -d "$folder" ]; then cd "$folder" && pwd -P; fi)";
constexpr auto DeleteScript = R"(rm -rf "$folder" 2>/dev/null || { chmod -R u+rwX "$folder"; rm -rf "$folder"; })";

/// Whoever can reach a shared connection's socket is logged in, and its path may have only 90 bytes.
Result<QString> controlFolder()
{
    static const QRegularExpression shortAndPlain(R"(\A/[\w./-]{1,22}\z)");
    const QString runtime = qEnvironmentVariable("XDG_RUNTIME_DIR");
    const bool isUsable = shortAndPlain.match(runtime).hasMatch() && QFileInfo(runtime).isWritable();
    QString folder = isUsable ? runtime + "/gatehouse" : "/tmp/gatehouse-" + QString::number(getuid());
    mkdir(qPrintable(folder), S_IRWXU);
    struct stat found{};
    if (lstat(qPrintable(folder), &found) == 0 && found.st_uid == getuid() &&
        (found.st_mode & (S_IFMT | ACCESSPERMS)) == (S_IFDIR | S_IRWXU))
        return folder;
    return failure(Error::Denied, Tr::tr("%1 must be a folder that only you can open. Remove it.").arg(folder));
}

Error explainSsh(const QString &host, const CarrierFault &fault)
{
    if (fault.hadBegun) {
        return {Error::Lost,
                Tr::tr("The connection to %1 ended before the command did, so its outcome is unknown.").arg(host)};
    }
    QString remedy = Tr::tr("Check that \"ssh %1\" works in a terminal.");
    if (fault.complaint.contains("HOST IDENTIFICATION HAS CHANGED"))
        remedy = Tr::tr("The host's key has changed. Find out why before you trust %1 again.");
    else if (fault.complaint.contains("Host key verification failed"))
        remedy = Tr::tr("Run \"ssh %1\" once in a terminal, to check and accept the host's key.");
    else if (fault.complaint.contains("Permission denied"))
        remedy = Tr::tr("Gatehouse cannot ask for a password. Load your key for %1 with ssh-add.");
    return {Error::Lost, Tr::tr("Cannot reach %1 (%2). %3").arg(host, fault.complaint.right(300), remedy.arg(host))};
}

} // namespace

SshProvider::SshProvider(const SandboxProviderSettings &settings)
    : SandboxProvider({.name = "ssh"}),
      m_host(textOf(parseJson(settings.parameters), "host")),
      m_configFile(expandHome(textOf(parseJson(settings.parameters), "config_file"))),
      m_parentFolder(settings.workingFolder.isEmpty() ? "~/gatehouse-sandboxes" : settings.workingFolder)
{
}

ProviderInfo SshProvider::describe(const std::stop_token & /*stop*/)
{
    ProviderInfo info{.origin = origin(),
                      .summary = Tr::tr("A folder on another computer, with all the rights of your account there."),
                      .defaults = {.host = m_host, .network = {.mode = NetworkPolicy::Mode::Open}},
                      .choices = sshHostsIn(m_configFile.isEmpty() ? QDir::homePath() + "/.ssh/config" : m_configFile)};
    const auto lack = [&info](std::initializer_list<Capability> capabilities, const QString &reason) {
        for (const Capability capability : capabilities)
            info.missing.insert(capability, reason);
    };
    lack({Capability::Image, Capability::Toolchains}, Tr::tr("It uses the programs that the host has."));
    lack({Capability::Snapshots}, Tr::tr("ssh has no snapshots."));
    lack({Capability::CpuLimit, Capability::MemoryLimit, Capability::ProcessLimit}, Tr::tr("ssh cannot set limits."));
    lack({Capability::Expiry}, Tr::tr("Gatehouse deletes an expired sandbox when it next starts."));
    lack({Capability::NetworkOff, Capability::NetworkAllowlist, Capability::NetworkSwitch},
         Tr::tr("ssh cannot limit a host's network, so it must be open."));
    if (findProgram("ssh").isEmpty())
        info.problem = Tr::tr("ssh is not on the PATH. Install the package openssh-client.");
    return info;
}

Result<SandboxStatus> SshProvider::create(const SandboxSpec &spec, const std::stop_token &stop)
{
    return checkSandboxName(spec.id)
        .and_then([&] { return describe(stop).check(spec); })
        .and_then([&] { return m_shelf.has(spec.id) ? placeOf(spec.id) : claimPlace(spec, stop); })
        .and_then([&](const Place &place) {
            return ask(place, MakeScript, stop).map([&](const QString &) {
                return SandboxStatus{.id = spec.id,
                                     .state = SandboxStatus::State::Ready,
                                     .folder = place.folder,
                                     .network = spec.network};
            });
        });
}

/// A record means that the folder is ours to delete. So it is written when there is no such folder yet.
Result<SshProvider::Place> SshProvider::claimPlace(const SandboxSpec &spec, const std::stop_token &stop) const
{
    ShelvedSandbox sandbox{.spec = spec};
    sandbox.spec.host = spec.host.isEmpty() ? m_host : spec.host;
    if (sandbox.spec.host.isEmpty()) {
        return failure(Error::Invalid, Tr::tr("An ssh sandbox needs a host. Choose one, or set "
                                              "sandboxes.providers.ssh.params.host in config.toml."));
    }
    const QString parent = m_parentFolder.section('/', 0, 0) == "~" ? '.' + m_parentFolder.sliced(1) : m_parentFolder;
    const Result<QString> resolved = ask({sandbox.spec.host, parent + '/' + spec.id}, ClaimScript, stop);
    if (!resolved)
        return failure(resolved.error());
    sandbox.folder = QDir::cleanPath(*resolved + '/' + spec.id);
    return m_shelf.write(sandbox).map([&] { return Place{sandbox.spec.host, sandbox.folder}; });
}

Result<SandboxStatus> SshProvider::status(const QString &id, const std::stop_token &stop)
{
    const Result<Place> place = placeOf(id);
    if (!place && place.error().kind == Error::Lost)
        return SandboxStatus{.id = id};
    return place.and_then([&](const Place &found) { return ask(found, LookScript, stop); })
        .map([&id](const QString &folder) {
            return SandboxStatus{.id = id,
                                 .state = folder.isEmpty() ? SandboxStatus::State::Gone : SandboxStatus::State::Ready,
                                 .folder = folder,
                                 .network = NetworkPolicy{.mode = NetworkPolicy::Mode::Open}};
        });
}

Result<QList<SandboxStatus>> SshProvider::list(const std::stop_token &stop)
{
    QList<SandboxStatus> all;
    for (const QString &id : m_shelf.ids()) {
        const Result<SandboxStatus> found = status(id, stop);
        if (!found && found.error().kind == Error::Cancelled)
            return failure(found.error());
        // One host that is down must not hide the others.
        all.append(found ? *found : SandboxStatus{id, SandboxStatus::State::Stopped, found.error().message});
    }
    return all;
}

Result<> SshProvider::remove(const QString &id, const std::stop_token &stop)
{
    if (!checkSandboxName(id))
        return failure(Error::Denied, Tr::tr("Gatehouse did not make %1, and so does not delete it.").arg(id));
    if (m_shelf.has(id)) {
        const Result<QString> deleted =
            placeOf(id).and_then([&](const Place &place) { return ask(place, DeleteScript, stop); });
        if (!deleted)
            return failure(deleted.error());
    }
    return removeSandboxFolder(m_shelf.folderOf(id), {});
}

Result<int> SshProvider::run(const QString &id, const SandboxCommand &command, const std::stop_token &stop)
{
    return placeOf(id).and_then([&](const Place &place) { return runAt(place, lostError(id), command, stop); });
}

Result<SandboxShell> SshProvider::shell(const QString &id, const std::stop_token & /*stop*/)
{
    return placeOf(id).and_then([this](const Place &place) {
        const QString script = "cd " + shellQuoted(place.folder) + R"( && exec "${SHELL:-sh}" -l)";
        return sshCommand(place.host, true).map([&script](QStringList words) {
            return SandboxShell{words << "exec sh -c " + shellQuoted(script)};
        });
    });
}

Result<SshProvider::Place> SshProvider::placeOf(const QString &id) const
{
    if (const qsizetype colon = id.indexOf(":/"); colon > 0)
        return Place{id.left(colon), id.sliced(colon + 1)};
    if (!m_shelf.has(id))
        return failure(lostError(id));
    return m_shelf.read(id).map([](const ShelvedSandbox &sandbox) { return Place{sandbox.spec.host, sandbox.folder}; });
}

Result<QStringList> SshProvider::sshCommand(const QString &host, bool forPerson) const
{
    // ssh passes the name to a shell wherever the configuration has %h in a command.
    static const QRegularExpression plainName(R"(\A\w[\w.@:+-]*\z)");
    if (!plainName.match(host).hasMatch())
        return failure(Error::Invalid, Tr::tr("\"%1\" is not the name of a host.").arg(asQuote(host.toUtf8())));
    QStringList words{findProgram("ssh"), forPerson ? "-t" : "-T"};
    if (words.first().isEmpty())
        return failure(Error::Invalid, Tr::tr("ssh is not on the PATH. Install the package openssh-client."));
    const Result<QString> sockets = controlFolder();
    if (!sockets)
        return failure(sockets.error());

    const Digest route = digestOf(QString(m_configFile + host).toUtf8());
    // Whatever the user's configuration forwards would let the sandbox reach back to this computer.
    const QStringList options{"BatchMode=yes",
                              "StrictHostKeyChecking=yes",
                              "ForwardAgent=no",
                              "ForwardX11=no",
                              "GSSAPIDelegateCredentials=no",
                              "ClearAllForwardings=yes",
                              "Tunnel=no",
                              "PermitLocalCommand=no",
                              "RemoteCommand=none",
                              "ConnectTimeout=20",
                              "ServerAliveInterval=15",
                              "ControlMaster=auto",
                              "ControlPersist=120",
                              "ControlPath=" + *sockets + '/' + route.left(8) + "%C"};
    for (const QString &option : options)
        words << "-o" << option;
    if (!m_configFile.isEmpty())
        words << "-F" << m_configFile;
    return words << "--" << host;
}

Result<int> SshProvider::runAt(const Place &place, const Error &lost, const SandboxCommand &command,
                               const std::stop_token &stop) const
{
    return sshCommand(place.host, false).and_then([&](QStringList words) {
        // The login shell, which may be of any family, has only this to read.
        words << "exec sh -c " + shellQuoted(ShellBootstrap);
        const auto explain = [&place](const CarrierFault &fault) -> Result<int> {
            return failure(explainSsh(place.host, fault));
        };
        return runCarried({.arguments = words, .workingFolder = place.folder, .lost = lost, .explain = explain},
                          command, stop);
    });
}

Result<QString> SshProvider::ask(const Place &place, const QString &script, const std::stop_token &stop) const
{
    QByteArray output;
    QByteArray errors;
    const SandboxCommand command{.script = script,
                                 .environment = {{"folder", place.folder}},
                                 .output = sinkInto(output, 1 << 16),
                                 .errors = tailInto(errors),
                                 .isFileOperation = true};
    const Error homeless{Error::Lost, Tr::tr("Your home folder on %1 cannot be entered.").arg(place.host)};
    const Result<int> code = runAt({place.host, "."}, homeless, command, stop);
    if (!code)
        return failure(code.error());
    if (*code != 0)
        return failure(Error::Io,
                       Tr::tr("%1 cannot be used on %2 (%3).").arg(place.folder, place.host, asQuote(errors)));
    return QString::fromUtf8(output.endsWith('\n') ? output.chopped(1) : output);
}

} // namespace gatehouse
