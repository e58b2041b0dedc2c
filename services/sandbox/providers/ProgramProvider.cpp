#include "services/sandbox/providers/ProgramProvider.h"

#include "models/Tr.h"
#include "services/base/Folders.h"
#include "services/sandbox/providers/CarriedShell.h"
#include "services/sandbox/providers/SandboxJson.h"
#include "services/workspace/Programs.h"

#include <QDir>

namespace gatehouse {
namespace {

/// A relative path starts at the config's folder, and never at the project.
QStringList withProgramLocated(QStringList command)
{
    for (QString &word : command)
        word = expandHome(word);
    QString &program = command.first();
    if (program.contains('/'))
        program = QDir(configFolder()).absoluteFilePath(program);
    else if (const QString found = findProgram(program); !found.isEmpty())
        program = found;
    return command;
}

QString plainTextOf(const Json &object, std::string_view key)
{
    return asQuote(textOf(object, key).toUtf8());
}

} // namespace

ProgramProvider::ProgramProvider(const QString &name, ProviderOrigin::Kind kind, SandboxProviderSettings settings)
    : SandboxProvider({name, kind, withProgramLocated(settings.command).join(' ')}), m_settings(std::move(settings))
{
    m_settings.command = withProgramLocated(m_settings.command);
}

ProviderInfo ProgramProvider::describe(const std::stop_token &stop)
{
    ProgramCall call(origin().name, stop);
    return infoFrom(begin(call));
}

ProviderInfo ProgramProvider::infoFrom(const Result<Json> &introduction) const
{
    const Json said = introduction.value_or(Json());
    ProviderInfo info{.origin = origin(),
                      .summary = plainTextOf(said, "summary"),
                      .problem = introduction ? plainTextOf(said, "problem") : introduction.error().message,
                      .defaults = specFromJson(memberOf(said, "defaults")),
                      .choices = textsOf(said, "choices")};
    const QStringList claimed = textsOf(said, "capabilities");
    for (auto known = capabilityNames().begin(); known != capabilityNames().end(); ++known) {
        const QString reason = plainTextOf(memberOf(said, "reasons"), known.value().toStdString());
        if (!claimed.contains(known.value()))
            info.missing.insert(known.key(), reason.isEmpty()
                                                 ? Tr::tr("Its program does not offer \"%1\".").arg(known.value())
                                                 : reason);
    }
    if (!info.can(Capability::Expiry)) // then it is Gatehouse that keeps the time
        info.missing.remove(Capability::Extend);
    const QString switchedOff = Tr::tr("%1 is false in config.toml.");
    if (!m_settings.supportsSandboxId.value_or(true))
        info.missing.insert(Capability::Attach, switchedOff.arg("supports_sandbox_id"));
    if (!m_settings.supportsSnapshotName.value_or(true))
        info.missing.insert(Capability::Snapshots, switchedOff.arg("supports_snapshot_name"));
    info.defaults.network = {.mode = info.can(Capability::NetworkOff) ? NetworkPolicy::Mode::Off
                                                                      : NetworkPolicy::Mode::Open};
    return info;
}

Result<SandboxStatus> ProgramProvider::create(const SandboxSpec &spec, const std::stop_token &stop)
{
    ProgramCall call(origin().name, stop);
    return checkSandboxName(spec.id)
        .and_then([&] { return begin(call); })
        .and_then([&](const Json &introduction) { return infoFrom(introduction).check(spec); })
        .and_then([&] { return call.request("create", specToJson(spec), {}); })
        .and_then([&](const Json &object) { return statusFrom(object, spec.id); });
}

Result<SandboxStatus> ProgramProvider::status(const QString &id, const std::stop_token &stop)
{
    return ask("status", {{"id", id}}, stop).and_then([&](const Json &object) { return statusFrom(object, id); });
}

Result<SandboxStatus> ProgramProvider::statusFrom(const Json &object, const QString &id) const
{
    const QStringList states{"starting", "ready", "stopped", "failed", "gone"};
    const qsizetype state = states.indexOf(textOf(object, "state"));
    SandboxStatus status{.id = id,
                         .state = static_cast<SandboxStatus::State>(std::max<qsizetype>(state, 0)),
                         .detail = plainTextOf(object, "detail"),
                         .folder = textOf(object, "folder", m_settings.workingFolder),
                         .network = networkFromJson(memberOf(object, "network")),
                         .expires = QDateTime::fromString(textOf(object, "expires"), Qt::ISODate)};
    if (state < 0 || (status.state == SandboxStatus::State::Ready && !status.folder.startsWith('/'))) {
        return failure(Error::Invalid,
                       Tr::tr("The provider program for %1 gave no known state, or no absolute working folder.")
                           .arg(origin().name));
    }
    return status;
}

Result<QList<SandboxStatus>> ProgramProvider::list(const std::stop_token &stop)
{
    return ask("list", Json::object(), stop).and_then([this](const Json &objects) -> Result<QList<SandboxStatus>> {
        QList<SandboxStatus> all;
        for (const Json &object : objects) {
            const Result<SandboxStatus> status = statusFrom(object, plainTextOf(object, "id"));
            if (!status)
                return failure(status.error());
            all.append(*status);
        }
        return all;
    });
}

Result<> ProgramProvider::remove(const QString &id, const std::stop_token &stop)
{
    return tell("remove", {{"id", id}}, stop);
}

Result<int> ProgramProvider::run(const QString &id, const SandboxCommand &command, const std::stop_token &stop)
{
    if (const Result<> sound = checkCommand(command); !sound)
        return failure(sound.error());
    QString script = command.script;
    if (command.input) { // most services cannot feed a command, and all can take a file
        const QString staged = "/tmp/." + newSandboxId() + ".input";
        const Result<> sent = tell("upload", {{"id", id}, {"path", staged}}, stop,
                                   {.input = command.input, .deadline = command.deadline});
        if (!sent)
            return failure(sent.error());
        script.prepend(QString("exec <%1; rm -f %1; ").arg(staged));
    }
    Json environment = Json::object();
    for (auto variable = command.environment.begin(); variable != command.environment.end(); ++variable)
        environment[variable.key().toStdString()] = variable.value();

    const Json parameters{{"id", id},
                          {"script", script},
                          {"folder", command.folder},
                          {"env", environment},
                          {"file_operation", command.isFileOperation}};
    return ask("run", parameters, stop,
               {.output = command.output, .errors = command.errors, .deadline = command.deadline})
        .and_then([this](const Json &result) -> Result<int> {
            const qint64 code = integerOf(result, "exit_code", -1);
            if (code < 0 || code > 255)
                return failure(
                    Error::Invalid,
                    Tr::tr("The provider program for %1 gave no exit code from 0 to 255.").arg(origin().name));
            return static_cast<int>(code);
        });
}

Result<> ProgramProvider::upload(const QString &id, const QString &path, const ByteSource &content,
                                 const std::stop_token &stop)
{
    return tell("upload", {{"id", id}, {"path", path}}, stop, {.input = content});
}

Result<> ProgramProvider::download(const QString &id, const QString &path, const ByteSink &content,
                                   const std::stop_token &stop)
{
    return tell("download", {{"id", id}, {"path", path}}, stop, {.output = content});
}

Result<> ProgramProvider::resume(const QString &id, const std::stop_token &stop)
{
    return tell("resume", {{"id", id}}, stop);
}

Result<> ProgramProvider::extend(const QString &id, qint64 ttlSeconds, const std::stop_token &stop)
{
    ProgramCall call(origin().name, stop);
    return beginIfAble(call, Capability::Extend).and_then([&](const ProviderInfo &info) {
        const Result<Json> answer = call.request("extend", {{"id", id}, {"ttl", ttlSeconds}}, {});
        // Where Gatehouse keeps the time, the program need not know the request.
        return call.wasUnknown() && !info.can(Capability::Expiry) ? Result<>() : answer.map([](const Json &) {});
    });
}

Result<> ProgramProvider::setNetwork(const QString &id, const NetworkPolicy &network, const std::stop_token &stop)
{
    ProgramCall call(origin().name, stop);
    return beginIfAble(call, Capability::NetworkSwitch)
        .and_then([&](const ProviderInfo &info) { return info.check({.network = network}); })
        .and_then([&] { return call.request("set_network", {{"id", id}, {"network", networkToJson(network)}}, {}); })
        .map([](const Json &) {});
}

Result<QList<RefusedHost>> ProgramProvider::refusedHosts(const QString &id, const std::stop_token &stop)
{
    return askIfKnown("refused_hosts", {{"id", id}}, stop).map(refusalsFromJson);
}

Result<> ProgramProvider::snapshot(const QString &id, const QString &name, const std::stop_token &stop)
{
    ProgramCall call(origin().name, stop);
    return checkSandboxName(name)
        .and_then([&] { return beginIfAble(call, Capability::Snapshots); })
        .and_then([&](const ProviderInfo &) { return call.request("snapshot", {{"id", id}, {"name", name}}, {}); })
        .map([](const Json &) {});
}

Result<QStringList> ProgramProvider::snapshots(const std::stop_token &stop)
{
    return askIfKnown("snapshots", Json::object(), stop).map(textsFromJson);
}

Result<> ProgramProvider::removeSnapshot(const QString &name, const std::stop_token &stop)
{
    return checkSandboxName(name).and_then([&] { return tell("remove_snapshot", {{"name", name}}, stop); });
}

Result<SandboxShell> ProgramProvider::shell(const QString &id, const std::stop_token &stop)
{
    ProgramCall call(origin().name, stop);
    return beginIfAble(call, Capability::Shell)
        .and_then([&](const ProviderInfo &) { return call.request("shell", {{"id", id}}, {}); })
        .and_then([this](const Json &result) -> Result<SandboxShell> {
            const QStringList command = textsOf(result, "command");
            if (command.isEmpty())
                return failure(Error::Invalid, Tr::tr("%1 has no interactive shell.").arg(origin().name));
            return SandboxShell{withProgramLocated(command)};
        });
}

Result<Json> ProgramProvider::begin(ProgramCall &call) const
{
    const QFileInfo program(m_settings.command.first());
    if (!program.isAbsolute() || !program.isFile() || !program.isExecutable()) {
        const QString remedy = m_settings.package.isEmpty() ? Tr::tr("Correct its command in config.toml.")
                                                            : Tr::tr("Install %1.").arg(m_settings.package);
        return failure(Error::Invalid,
                       Tr::tr("The provider %1 needs the program %2, which is missing or not executable. %3")
                           .arg(origin().name, program.filePath(), remedy));
    }
    return call.begin(m_settings.command,
                      {{"params", parseJson(m_settings.parameters)}, {"working_dir", m_settings.workingFolder}});
}

Result<ProviderInfo> ProgramProvider::beginIfAble(ProgramCall &call, Capability needed) const
{
    return begin(call).and_then([&](const Json &introduction) -> Result<ProviderInfo> {
        ProviderInfo info = infoFrom(introduction);
        if (info.can(needed))
            return info;
        const QString reason = info.problem.isEmpty() ? info.missing.value(needed) : info.problem;
        return failure(Error::Invalid, Tr::tr("%1 cannot do that. %2").arg(origin().name, reason));
    });
}

Result<Json> ProgramProvider::ask(const char *method, const Json &parameters, const std::stop_token &stop,
                                  ProgramCall::Streams streams) const
{
    ProgramCall call(origin().name, stop);
    return begin(call).and_then([&](const Json &) { return call.request(method, parameters, std::move(streams)); });
}

Result<> ProgramProvider::tell(const char *method, const Json &parameters, const std::stop_token &stop,
                               ProgramCall::Streams streams) const
{
    return ask(method, parameters, stop, std::move(streams)).map([](const Json &) {});
}

Result<Json> ProgramProvider::askIfKnown(const char *method, const Json &parameters, const std::stop_token &stop) const
{
    ProgramCall call(origin().name, stop);
    return begin(call).and_then([&](const Json &) -> Result<Json> {
        Result<Json> answer = call.request(method, parameters, {});
        if (call.wasUnknown())
            return Json();
        return answer;
    });
}

} // namespace gatehouse
