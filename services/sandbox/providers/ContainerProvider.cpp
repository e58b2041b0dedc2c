#include "services/sandbox/providers/ContainerProvider.h"

#include "models/Tr.h"
#include "services/base/Json.h"
#include "services/config/Config.h"
#include "services/sandbox/providers/SamePlace.h"
#include "services/sandbox/providers/SandboxFolders.h"
#include "services/workspace/Programs.h"

#include <QRegularExpression>
#include <QThread>

namespace gatehouse {
namespace {

/// Holds the container's name, so that one made from its image by hand does not pass for ours.
constexpr auto OwnerLabel = "gatehouse.sandbox";
constexpr auto SnapshotImage = "localhost/gatehouse-snapshot";
constexpr auto ContainerFolder = "/workspace";
constexpr std::chrono::seconds TimeToAnswer{20};

QStringList linesOf(const QByteArray &printed)
{
    return QString::fromUtf8(printed).split('\n', Qt::SkipEmptyParts);
}

bool isOurContainer(const Json &container, const QString &id)
{
    return textOf(memberOf(memberOf(container, "Config"), "Labels"), OwnerLabel) == id;
}

bool isOffline(const Json &container)
{
    const QString mode = textOf(memberOf(container, "HostConfig"), "NetworkMode");
    return mode == "none" || (mode == "bridge" && memberOf(memberOf(container, "NetworkSettings"), "Networks").empty());
}

/// The computer and the folder where the engine keeps its containers, as podman or docker names them.
QString placeOfEngine(const Json &engine)
{
    return textOf(memberOf(engine, "host"), "hostname", textOf(engine, "Name")) + ':' +
           textOf(memberOf(engine, "store"), "graphRoot", textOf(engine, "DockerRootDir"));
}

SandboxStatus statusOfContainer(const Json &container, const QString &id)
{
    using State = SandboxStatus::State;
    static const QMap<QString, State> states{{"running", State::Ready},       {"restarting", State::Starting},
                                             {"created", State::Stopped},     {"configured", State::Stopped},
                                             {"initialized", State::Stopped}, {"exited", State::Stopped},
                                             {"stopped", State::Stopped},     {"removing", State::Gone}};
    if (container.is_null())
        return {.id = id};
    const QString state = textOf(memberOf(container, "State"), "Status");
    const QString itsOwn = textOf(memberOf(container, "Config"), "WorkingDir");
    const QString attached = itsOwn.isEmpty() ? "/" : itsOwn;
    return {.id = id,
            .state = states.value(state, State::Failed),
            .detail = state == "running" ? QString() : Tr::tr("The container's state is \"%1\".").arg(state),
            .folder = isOurContainer(container, id) ? ContainerFolder : attached,
            .network =
                NetworkPolicy{.mode = isOffline(container) ? NetworkPolicy::Mode::Off : NetworkPolicy::Mode::Open}};
}

} // namespace

ContainerProvider::ContainerProvider(const QString &engine, const SandboxProviderSettings &settings)
    : SandboxProvider({.name = engine}),
      m_shelf(engine),
      m_image(textOf(parseJson(settings.parameters), "image", "debian:stable-slim"))
{
}

ProviderInfo ContainerProvider::describe(const std::stop_token &stop)
{
    ProviderInfo info = abilities(askEngine(stop));
    if (!info.problem.isEmpty())
        return info;
    info.choices = linesOf(ask({"images", "--format", "{{.Repository}}:{{.Tag}}"}, stop).value_or(QByteArray()));
    info.choices.removeIf(
        [](const QString &image) { return image.contains("<none>") || image.startsWith(SnapshotImage); });
    return info;
}

Result<Json> ContainerProvider::askEngine(const std::stop_token &stop) const
{
    return ask({"info", "--format", "{{json .}}"}, stop, QDeadlineTimer(TimeToAnswer))
        .and_then([this](const QByteArray &printed) -> Result<Json> {
            Json engine = parseJson(printed);
            if (!memberOf(engine, "ServerErrors").empty())
                return failure(Error::Lost, Tr::tr("%1 cannot reach its engine. Start it.").arg(origin().name));
            return engine;
        });
}

ProviderInfo ContainerProvider::abilities(const Result<Json> &engine) const
{
    ProviderInfo info{
        .origin = origin(),
        .summary = Tr::tr("A container, made from an image by %1.").arg(origin().name),
        .missing = {{Capability::Host, Tr::tr("It runs wherever %1 is set up to run containers.").arg(origin().name)},
                    {Capability::Toolchains, Tr::tr("A container has the programs of its image.")},
                    {Capability::Expiry, Tr::tr("Gatehouse deletes an expired sandbox when it next starts.")},
                    {Capability::NetworkAllowlist,
                     Tr::tr("A container's network is off or open. Only local sandboxes have an allowlist.")}},
        .defaults = {.image = m_image,
                     .limits = {.cpus = std::min(2.0, static_cast<double>(QThread::idealThreadCount())),
                                .memoryMiB = 4096,
                                .processes = 2048}}};
    if (!engine) {
        info.problem = engine.error().message;
        return info;
    }

    // Where the kernel gives it no control group, an engine warns of a limit and ignores it.
    const Json &host = memberOf(*engine, "host");
    const QStringList controllers = textsOf(host, "cgroupControllers");
    const bool hasAll = textOf(host, "cgroupVersion") == "v1" && !flagOf(memberOf(host, "security"), "rootless");
    const auto require = [&](Capability capability, const char *controller, const char *flag, auto &limit) {
        if (isPodman() ? hasAll || controllers.contains(controller) : flagOf(*engine, flag))
            return;
        info.missing.insert(capability,
                            Tr::tr("This system gives %1 no control group for \"%2\".").arg(origin().name, controller));
        limit = 0;
    };
    require(Capability::CpuLimit, "cpu", "CpuCfsQuota", info.defaults.limits.cpus);
    require(Capability::MemoryLimit, "memory", "MemoryLimit", info.defaults.limits.memoryMiB);
    require(Capability::ProcessLimit, "pids", "PidsLimit", info.defaults.limits.processes);

    return info;
}

Result<SandboxStatus> ContainerProvider::create(const SandboxSpec &spec, const std::stop_token &stop)
{
    const Result<Json> existing = checkSandboxName(spec.id).and_then([&] { return inspect(spec.id, stop); });
    if (!existing)
        return failure(existing.error());
    if (!existing->is_null() && !isOurContainer(*existing, spec.id))
        return failure(Error::Conflict, Tr::tr("Another container is named %1 already.").arg(spec.id));
    return (existing->is_null() ? make(spec, stop) : Result<>())
        .and_then([&] { return resume(spec.id, stop); })
        .and_then([&] { return tell({"exec", spec.id, "mkdir", "-p", ContainerFolder}, stop); })
        .and_then([&] { return status(spec.id, stop); });
}

Result<> ContainerProvider::make(const SandboxSpec &spec, const std::stop_token &stop)
{
    const Result<Json> engine = askEngine(stop);
    if (stop.stop_requested())
        return failure(Error::stopped());
    if (Result<> possible = abilities(engine).check(spec); !possible)
        return possible;
    if (!spec.snapshot.isEmpty()) {
        const Result<QStringList> known = snapshots(stop);
        if (!known || !known->contains(spec.snapshot))
            return failure(known ? Error{Error::NotFound, Tr::tr("There is no snapshot %1.").arg(spec.snapshot)}
                                 : known.error());
    }
    return m_shelf.write({.spec = {.id = spec.id, .host = placeOfEngine(*engine)}}).and_then([&] {
        return tell(creationArguments(spec), stop);
    });
}

/// The program may have been pointed at another engine since, as by `docker context use`.
Result<> ContainerProvider::checkSameEngine(const QString &id, const std::stop_token &stop) const
{
    const Result<ShelvedSandbox> then = m_shelf.read(id);
    if (!then)
        return {};
    return askEngine(stop).and_then(
        [&](const Json &engine) { return checkSamePlace(id, then->spec.host, placeOfEngine(engine)); });
}

QStringList ContainerProvider::creationArguments(const SandboxSpec &spec) const
{
    const bool isOpen = spec.network.mode == NetworkPolicy::Mode::Open;
    QStringList words{"create", "--name", spec.id, "--label", QString(OwnerLabel) + '=' + spec.id};
    words << "--network" << (isOpen ? "bridge" : "none") << "--security-opt" << "no-new-privileges" << "--user" << "0";
    if (isPodman()) // or it passes our proxy variables on, with their passwords
        words << "--http-proxy=false";
    if (spec.limits.cpus > 0)
        words << "--cpus" << QString::number(spec.limits.cpus);
    if (spec.limits.memoryMiB > 0)
        words << "--memory" << QString::number(spec.limits.memoryMiB) + 'm';
    if (spec.limits.processes > 0)
        words << "--pids-limit" << QString::number(spec.limits.processes);

    const QString image = spec.image.isEmpty() ? m_image : spec.image;
    return words << "--entrypoint" << "sh" << "--"
                 << (spec.snapshot.isEmpty() ? image : QString(SnapshotImage) + ':' + spec.snapshot) << "-c"
                 << IdleScript;
}

Result<SandboxStatus> ContainerProvider::status(const QString &id, const std::stop_token &stop)
{
    return inspect(id, stop).map([&id](const Json &container) { return statusOfContainer(container, id); });
}

Result<QList<SandboxStatus>> ContainerProvider::list(const std::stop_token &stop)
{
    const Result<QByteArray> names =
        ask({"ps", "--all", "--filter", QString("label=") + OwnerLabel, "--format", "{{.Names}}"}, stop);
    if (!names)
        return failure(names.error());
    QList<SandboxStatus> all;
    for (const QString &id : linesOf(*names)) {
        const Result<Json> container = inspect(id, stop);
        if (!container)
            return failure(container.error());
        if (isOurContainer(*container, id))
            all.append(statusOfContainer(*container, id));
    }
    return all;
}

Result<> ContainerProvider::remove(const QString &id, const std::stop_token &stop)
{
    const Result<> removed = inspect(id, stop).and_then([&](const Json &container) -> Result<> {
        if (container.is_null())
            return {};
        if (!isOurContainer(container, id))
            return failure(Error::Denied, Tr::tr("Gatehouse did not make %1, and so does not delete it.").arg(id));
        return tell({"rm", "--force", "--volumes", id}, stop);
    });
    return removed.and_then(
        [&] { return m_shelf.has(id) ? removeSandboxFolder(m_shelf.folderOf(id), {}) : Result<>(); });
}

Result<int> ContainerProvider::run(const QString &id, const SandboxCommand &command, const std::stop_token &stop)
{
    const auto explain = [&id](const CarrierFault &fault) -> Result<int> {
        if (fault.hadBegun)
            return failure(Error::Lost,
                           Tr::tr("The container %1 stopped answering, so the command's outcome is unknown.").arg(id));
        return failure(Error::Lost, Tr::tr("The container %1 cannot be entered (%2).").arg(id, fault.complaint));
    };
    return folderOf(id, stop).and_then([&](const QString &folder) {
        return engineCommand({"exec", "--interactive", id, "sh", "-c", ShellBootstrap})
            .and_then([&](const QStringList &words) {
                return runCarried(
                    {.arguments = words, .workingFolder = folder, .lost = lostError(id), .explain = explain}, command,
                    stop);
            });
    });
}

Result<> ContainerProvider::resume(const QString &id, const std::stop_token &stop)
{
    return find(id, stop).and_then([&](const SandboxStatus &found) {
        return found.state == SandboxStatus::State::Ready ? Result<>() : tell({"start", id}, stop);
    });
}

Result<> ContainerProvider::setNetwork(const QString &id, const NetworkPolicy &network, const std::stop_token &stop)
{
    if (network.mode == NetworkPolicy::Mode::Allowlist)
        return failure(Error::Invalid,
                       Tr::tr("A container's network is off or open. Only local sandboxes have an allowlist."));
    const auto isAsWanted = [&network](const SandboxStatus &found) {
        return found.network == NetworkPolicy{network.mode};
    };
    const QString verb = network.mode == NetworkPolicy::Mode::Open ? "connect" : "disconnect";
    const Result<bool> switched = find(id, stop).map(isAsWanted).and_then([&](bool isAlready) -> Result<bool> {
        if (isAlready)
            return true;
        return tell({"network", verb, isPodman() ? "podman" : "bridge", id}, stop)
            .and_then([&] { return find(id, stop); })
            .map(isAsWanted);
    });
    if (!switched)
        return failure(switched.error());
    if (!*switched)
        return failure(Error::Io, Tr::tr("%1 is also on a network that Gatehouse did not connect it to.").arg(id));
    return {};
}

Result<> ContainerProvider::snapshot(const QString &id, const QString &name, const std::stop_token &stop)
{
    return checkSandboxName(name).and_then([&] { return find(id, stop); }).and_then([&](const SandboxStatus &) {
        return tell({"commit", id, QString(SnapshotImage) + ':' + name}, stop);
    });
}

Result<QStringList> ContainerProvider::snapshots(const std::stop_token &stop)
{
    return ask({"images", "--format", "{{.Tag}}", "--filter", QString("reference=") + SnapshotImage}, stop)
        .map(linesOf);
}

Result<> ContainerProvider::removeSnapshot(const QString &name, const std::stop_token &stop)
{
    return snapshots(stop).and_then([&](const QStringList &known) {
        return known.contains(name) ? tell({"rmi", QString(SnapshotImage) + ':' + name}, stop) : Result<>();
    });
}

Result<SandboxShell> ContainerProvider::shell(const QString &id, const std::stop_token &stop)
{
    return folderOf(id, stop)
        .and_then([&](const QString &folder) {
            return engineCommand(
                {"exec", "--interactive", "--tty", "--workdir", folder, id, "sh", "-c", InteractiveShell});
        })
        .map([](const QStringList &words) { return SandboxShell{words}; });
}

Result<QStringList> ContainerProvider::engineCommand(const QStringList &arguments) const
{
    const QString program = findProgram(origin().name);
    if (program.isEmpty())
        return failure(Error::Invalid, Tr::tr("%1 is not on the PATH. Install it.").arg(origin().name));
    return QStringList{program} + arguments;
}

Result<QByteArray> ContainerProvider::ask(const QStringList &arguments, const std::stop_token &stop,
                                          QDeadlineTimer deadline) const
{
    const Result<ProgramOutput> ran = engineCommand(arguments).and_then(
        [&](const QStringList &words) { return captureProgram(words, stop, deadline); });
    if (!ran)
        return failure(ran.error());
    if (ran->exitCode != 0)
        return failure(Error::Io, Tr::tr("\"%1 %2\" failed: %3").arg(origin().name, arguments.first(), ran->complaint));
    return ran->output;
}

Result<> ContainerProvider::tell(const QStringList &arguments, const std::stop_token &stop) const
{
    return ask(arguments, stop).map([](const QByteArray &) {});
}

Result<Json> ContainerProvider::inspect(const QString &id, const std::stop_token &stop) const
{
    static const QRegularExpression containerName(R"(\A[A-Za-z0-9][\w.-]*\z)");
    static const QRegularExpression unknown("no such (container|object)", QRegularExpression::CaseInsensitiveOption);
    if (!containerName.match(id).hasMatch())
        return Json();
    const Result<QByteArray> printed = ask({"container", "inspect", id}, stop, QDeadlineTimer(TimeToAnswer));
    if (!printed && printed.error().message.contains(unknown))
        return checkSameEngine(id, stop).map([] { return Json(); });
    if (!printed)
        return failure(printed.error().kind == Error::Cancelled ? Error::Cancelled : Error::Lost,
                       printed.error().message);
    const Json containers = parseJson(*printed);
    if (!containers.is_array() || containers.empty())
        return failure(Error::Lost, Tr::tr("%1 did not describe the container %2.").arg(origin().name, id));
    return containers.front();
}

Result<SandboxStatus> ContainerProvider::find(const QString &id, const std::stop_token &stop)
{
    const Result<SandboxStatus> found = status(id, stop);
    return found && found->state == SandboxStatus::State::Gone ? failure(lostError(id)) : found;
}

Result<QString> ContainerProvider::folderOf(const QString &id, const std::stop_token &stop)
{
    if (const std::scoped_lock lock(m_mutex); m_folders.contains(id))
        return m_folders.value(id);
    return find(id, stop).map([&](const SandboxStatus &found) {
        const std::scoped_lock lock(m_mutex);
        m_folders.insert(id, found.folder);
        return found.folder;
    });
}

} // namespace gatehouse
