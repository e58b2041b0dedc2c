#include "services/sandbox/providers/LocalProvider.h"

#include "models/Tr.h"
#include "services/base/Folders.h"
#include "services/config/Config.h"
#include "services/config/PrivateFile.h"
#include "services/sandbox/providers/CarriedShell.h"
#include "services/sandbox/providers/SandboxFolders.h"
#include "services/sandbox/providers/Toolchains.h"

#include <QDir>

#include <unistd.h>

namespace gatehouse {
namespace {

constexpr auto LocalFolder = "/workspace";
constexpr auto LocalHome = "/home/sandbox";
constexpr int UsualProcessLimit = 4096;
constexpr qsizetype MostRefusals = 100;

/// In place of the host's, which name its people and its neighbours.
QMap<QString, QByteArray> inventedSettings()
{
    const QByteArray user = QByteArray::number(ConfinedUser);
    return {{"passwd", "sandbox:x:" + user + ':' + user + ":Sandbox:" + LocalHome + ":/bin/sh\n"},
            {"group", "sandbox:x:" + user + ":\n"},
            {"hosts", "127.0.0.1 localhost sandbox\n::1 localhost\n"}};
}

Confinement confinementOf(const SandboxSpec &spec, const QString &folder)
{
    Confinement confinement{.environment = {{"HOME", LocalHome},
                                            {"USER", "sandbox"},
                                            {"LANG", "C.UTF-8"},
                                            {"PATH", QString(SystemPath) + ':' + LocalHome + "/.local/bin"}},
                            .folder = LocalFolder,
                            .memoryMiB = spec.limits.memoryMiB,
                            .processes = spec.limits.processes};
    // As mount points, these three are all that the sandbox cannot replace with links.
    const QMap<QString, QString> own{{"workspace", LocalFolder}, {"home", LocalHome}, {"tmp", "/tmp"}};
    for (auto place = own.begin(); place != own.end(); ++place) {
        const QString path = folder + '/' + place.key();
        QFile::setPermissions(path, QFile::ReadOwner | QFile::WriteOwner | QFile::ExeOwner);
        confinement.showWritable(path, place.value());
    }
    for (const QString &name : inventedSettings().keys())
        confinement.showReadOnly(folder + '/' + name, "/etc/" + name);
    showToolchains(confinement, spec.toolchains);
    return confinement;
}

void noteRefusal(QList<RefusedHost> &refusals, RefusedHost refusal)
{
    const auto earlier = std::ranges::find(refusals, refusal.rule, &RefusedHost::rule);
    if (earlier != refusals.end()) {
        refusal.attempts += earlier->attempts;
        refusals.erase(earlier);
    }
    refusals.prepend(refusal);
    refusals.resize(std::min(refusals.size(), MostRefusals));
}

bool isAllowedByNow(const RefusedHost &refusal, const NetworkPolicy &network)
{
    const QUrl url("//" + refusal.rule);
    return !refusal.isPrivate && network.allows(url.host(), url.port(443));
}

} // namespace

LocalProvider::LocalProvider(const Config &config, AddressRule mayReach)
    : SandboxProvider({.name = "local"}), m_upstream{config.proxy, config.noProxy}, m_mayReach(std::move(mayReach))
{
    for (const QString &folder : config.sandboxes.toolchains)
        m_toolchains << expandHome(folder);
}

ProviderInfo LocalProvider::describe(const std::stop_token &stop)
{
    ProviderInfo info{
        .origin = origin(),
        .summary = Tr::tr("On this computer, confined by bubblewrap."),
        .missing = {{Capability::Image, Tr::tr("It uses this computer's programs, and no image.")},
                    {Capability::Host, Tr::tr("It runs on this computer.")},
                    {Capability::CpuLimit, Tr::tr("bubblewrap cannot limit processor time. podman and docker can.")},
                    {Capability::Expiry, Tr::tr("Gatehouse deletes an expired sandbox when it next starts.")}},
        .defaults = {.toolchains = m_toolchains}};
    const Result<> works = m_hasWorked ? Result<>() : tryBubblewrap(stop);
    m_hasWorked = works.has_value();
    if (!works)
        info.problem = works.error().message;
    if (!isSystemProgram("socat")) {
        for (const Capability capability : {Capability::NetworkAllowlist, Capability::NetworkSwitch})
            info.missing.insert(capability,
                                Tr::tr("A local sandbox's network needs socat. Install the package socat."));
    }
    if (getuid() == 0)
        info.missing.insert(Capability::ProcessLimit, Tr::tr("Linux does not limit the processes of root."));
    else
        info.defaults.limits.processes = UsualProcessLimit;
    return info;
}

Result<SandboxStatus> LocalProvider::create(const SandboxSpec &spec, const std::stop_token &stop)
{
    if (m_shelf.has(spec.id))
        return status(spec.id, stop);
    if (const Result<> named = checkSandboxName(spec.id); !named)
        return failure(named.error());
    const ProviderInfo info = describe(stop);
    if (stop.stop_requested())
        return failure(Error::stopped());
    if (const Result<> possible = info.check(spec); !possible)
        return failure(possible.error());
    if (spec.network.mode == NetworkPolicy::Mode::Open && !info.can(Capability::NetworkAllowlist))
        return failure(Error::Invalid, info.missing.value(Capability::NetworkAllowlist));

    ShelvedSandbox sandbox{.spec = spec, .folder = LocalFolder};
    for (QString &toolchain : sandbox.spec.toolchains) {
        const Result<QString> resolved = checkToolchain(toolchain);
        if (!resolved)
            return failure(resolved.error());
        toolchain = *resolved;
    }
    // The record comes last, so a sandbox that has one is whole.
    if (const Result<> made = furnish(spec, stop).and_then([&] { return m_shelf.write(sandbox); }); !made) {
        (void)removeSandboxFolder(m_shelf.folderOf(spec.id), {});
        return failure(made.error());
    }
    return status(spec.id, stop);
}

Result<> LocalProvider::furnish(const SandboxSpec &spec, const std::stop_token &stop) const
{
    const QString folder = m_shelf.folderOf(spec.id);
    Result<> done = makePrivateFolder(m_shelf.root());
    if (done && QFileInfo::exists(folder))
        done = removeSandboxFolder(folder, stop);
    if (done && !spec.snapshot.isEmpty()) {
        if (!checkSandboxName(spec.snapshot) || !QFileInfo::exists(snapshotFolder(spec.snapshot)))
            return failure(Error::NotFound, Tr::tr("There is no snapshot %1.").arg(spec.snapshot));
        done = copySandboxFolders(snapshotFolder(spec.snapshot), {"workspace", "home"}, folder, stop);
    }
    for (const char *name : {"", "/workspace", "/home", "/tmp"})
        done = done.and_then([&] { return makePrivateFolder(folder + name); });

    const QMap<QString, QByteArray> settings = inventedSettings();
    for (auto file = settings.begin(); done && file != settings.end(); ++file)
        done = writeSettingsFile(folder + '/' + file.key(), file.value());
    return done;
}

Result<SandboxStatus> LocalProvider::status(const QString &id, const std::stop_token & /*stop*/)
{
    using State = SandboxStatus::State;
    const Result<ShelvedSandbox> sandbox = find(id);
    if (sandbox)
        return SandboxStatus{
            .id = id, .state = State::Ready, .folder = sandbox->folder, .network = sandbox->spec.network};
    if (sandbox.error().kind != Error::Lost)
        return SandboxStatus{.id = id, .state = State::Failed, .detail = sandbox.error().message};
    if (checkSandboxName(id) && QFileInfo::exists(m_shelf.folderOf(id)))
        return SandboxStatus{.id = id, .state = State::Failed, .detail = Tr::tr("Only a part of its files is there.")};
    return SandboxStatus{.id = id};
}

Result<QList<SandboxStatus>> LocalProvider::list(const std::stop_token &stop)
{
    QList<SandboxStatus> all;
    for (const QString &id : m_shelf.ids())
        all.append(status(id, stop).value());
    return all;
}

Result<> LocalProvider::remove(const QString &id, const std::stop_token &stop)
{
    if (!checkSandboxName(id))
        return {};
    // Without the record, running commands are ended, whichever process started them.
    return m_shelf.forget(id).and_then([&] { return removeSandboxFolder(m_shelf.folderOf(id), stop); });
}

Result<int> LocalProvider::run(const QString &id, const SandboxCommand &command, const std::stop_token &stop)
{
    const Result<SandboxShell> entry = enter(id, {"/bin/sh", "-c", ShellBootstrap}, !command.isFileOperation);
    if (!entry)
        return failure(entry.error());
    const auto explain = [](const CarrierFault &fault) -> Result<int> {
        if (fault.hadBegun)
            return fault.exitCode;
        return failure(Error::Lost, explainBubblewrap(fault.complaint).message);
    };
    return runCarried({.arguments = entry->arguments,
                       .workingFolder = LocalFolder,
                       .lost = lostError(id),
                       .ownsSandbox = true,
                       .explain = explain,
                       .exists = [&] { return m_shelf.has(id); }},
                      command, stop);
}

Result<SandboxShell> LocalProvider::shell(const QString &id, const std::stop_token & /*stop*/)
{
    // The sandbox must not control the user's terminal, or it could type into it. `script` gives it one of its own.
    QStringList command{"env", "TERM=" + qEnvironmentVariable("TERM", "dumb")};
    // It waits for all of its children, so it runs below a shell and does not inherit the network's forwarder.
    if (isSystemProgram("script"))
        return enter(id,
                     command << "sh" << "-c" << R"("$@"; exit)" << "sh" << "script" << "-qec" << InteractiveShell
                             << "/dev/null",
                     true);
    return enter(id, command << "sh" << "-c" << InteractiveShell, true);
}

Result<SandboxShell> LocalProvider::enter(const QString &id, const QStringList &command, bool withNetwork) const
{
    const Result<ShelvedSandbox> sandbox = find(id);
    if (!sandbox)
        return failure(Error::Lost, sandbox.error().message);
    Confinement confinement = confinementOf(sandbox->spec, m_shelf.folderOf(id));
    SandboxShell entry;
    if (withNetwork && sandbox->spec.network.mode != NetworkPolicy::Mode::Off) {
        const auto proxy = AllowlistProxy::open(m_shelf.folderOf(id), proxyRules(id));
        if (!proxy)
            return failure(proxy.error());
        confinement.proxySocket = (*proxy)->socket();
        entry.needed = *proxy;
    }
    return confinedCommand(confinement, command).map([&entry](const QStringList &words) {
        return SandboxShell{words, entry.needed};
    });
}

ProxyRules LocalProvider::proxyRules(const QString &id) const
{
    const auto policy = [shelf = m_shelf, id] { return shelf.read(id).value_or(ShelvedSandbox()).spec.network; };
    const auto refuse = [shelf = m_shelf, id](const RefusedHost &refusal) {
        (void)shelf.change(id, [&refusal](ShelvedSandbox &sandbox) { noteRefusal(sandbox.refused, refusal); });
    };
    return {policy, refuse, m_mayReach, m_upstream};
}

Result<> LocalProvider::setNetwork(const QString &id, const NetworkPolicy &network, const std::stop_token & /*stop*/)
{
    if (!m_shelf.has(id))
        return failure(lostError(id));
    return m_shelf.change(id, [&network](ShelvedSandbox &sandbox) {
        sandbox.spec.network = network;
        sandbox.refused.removeIf([&network](const RefusedHost &refusal) { return isAllowedByNow(refusal, network); });
    });
}

Result<QList<RefusedHost>> LocalProvider::refusedHosts(const QString &id, const std::stop_token & /*stop*/)
{
    return find(id).map([](const ShelvedSandbox &sandbox) { return sandbox.refused; });
}

Result<> LocalProvider::snapshot(const QString &id, const QString &name, const std::stop_token &stop)
{
    if (const Result<> named = checkSandboxName(name); !named)
        return named;
    if (!m_shelf.has(id))
        return failure(lostError(id));

    // An earlier snapshot of that name stays until the new one is whole.
    const QString scratch = snapshotFolder('.' + newSandboxId());
    Result<> done = copySandboxFolders(m_shelf.folderOf(id), {"workspace", "home"}, scratch + "/new", stop);
    if (done) {
        QDir().rename(snapshotFolder(name), scratch + "/old");
        if (!QDir().rename(scratch + "/new", snapshotFolder(name)))
            done = failure(Error::Conflict, Tr::tr("Another snapshot is being saved as %1. Try again.").arg(name));
    }
    (void)removeSandboxFolder(scratch, {});
    return done;
}

Result<QStringList> LocalProvider::snapshots(const std::stop_token & /*stop*/)
{
    return QDir(snapshotFolder({})).entryList(QDir::Dirs | QDir::NoDotAndDotDot);
}

Result<> LocalProvider::removeSnapshot(const QString &name, const std::stop_token & /*stop*/)
{
    if (const Result<> named = checkSandboxName(name); !named)
        return named;
    // Hidden first, so that a part of it is never listed. A stop would then leave files that nobody can name.
    const QString folder = snapshotFolder(name);
    const QString doomed = snapshotFolder('.' + newSandboxId());
    return removeSandboxFolder(QDir().rename(folder, doomed) ? doomed : folder, {});
}

Result<ShelvedSandbox> LocalProvider::find(const QString &id) const
{
    if (!m_shelf.has(id) || !QFileInfo::exists(m_shelf.folderOf(id) + "/workspace"))
        return failure(lostError(id));
    return m_shelf.read(id);
}

QString LocalProvider::snapshotFolder(const QString &name) const
{
    return m_shelf.root() + "/snapshots/" + name;
}

} // namespace gatehouse
