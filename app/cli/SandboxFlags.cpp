#include "app/cli/SandboxFlags.h"

#include "models/Tr.h"
#include "services/sandbox/Sandboxes.h"
#include "services/sandbox/providers/Registry.h"

#include <QFileInfo>

namespace gatehouse {
namespace {

/// As in Deep Agents Code.
constexpr QLatin1String NoSandbox("none");

SandboxRequest &requestOf(CommandLine &line)
{
    return line.sandbox ? *line.sandbox : line.sandbox.emplace();
}

/// An unset variable in a script must not pass for the flag's absence.
Result<QString> nonEmpty(const QString &value)
{
    if (value.trimmed().isEmpty())
        return failure(Error::Invalid, Tr::tr("The value is empty."));
    return value;
}

RunFlag::Apply setRequestText(QString SandboxRequest::*field)
{
    return [field](CommandLine &line, const QString &value) {
        return nonEmpty(value).map([&](const QString &text) { requestOf(line).*field = text; });
    };
}

Result<> setProfile(CommandLine &line, const QString &value)
{
    line.run.profile = profileNamed(value.trimmed().toLower());
    if (line.run.profile)
        return {};
    QStringList names;
    for (const ProfileTraits &traits : allProfiles())
        names.append(traits.name);
    const QString problem = Tr::tr("There is no profile \"%1\". The profiles are %2.").arg(value, names.join(", "));
    return failure(Error::Invalid, withSuggestion(problem, value, names));
}

Result<> setSandboxProvider(CommandLine &line, const QString &value)
{
    requestOf(line).provider = value.trimmed();
    return {};
}

Result<> setSandboxUpload(CommandLine &line, const QString & /*value*/)
{
    requestOf(line).upload = true;
    return {};
}

Result<> setNetworkFlag(CommandLine &line, const QString &value)
{
    return parseNetworkPolicy(value, hostPresets()).map([&line](const NetworkPolicy &network) {
        requestOf(line).network = network;
    });
}

Result<> setSandboxTtl(CommandLine &line, const QString &value)
{
    return parseDuration(value).map([&line](qint64 seconds) { requestOf(line).ttlSeconds = seconds; });
}

Result<> setStartTimeout(CommandLine &line, const QString &value)
{
    return parseDuration(value).map(
        [&line](qint64 seconds) { requestOf(line).startTimeoutSeconds = static_cast<int>(seconds); });
}

/// A patch that cannot be written is better found out before the work than after it.
Result<> setPatchFile(CommandLine &line, const QString &value)
{
    const QFileInfo file(value);
    const QFileInfo folder(file.absolutePath());
    if (file.fileName().isEmpty() || (file.exists() && !file.isFile()))
        return failure(Error::Invalid, Tr::tr("\"%1\" is not the name of an ordinary file.").arg(value));
    if (!folder.isDir() || !folder.isWritable())
        return failure(Error::Invalid, Tr::tr("%1 is not a folder that you can write to.").arg(folder.filePath()));
    line.sandboxPatch = file.absoluteFilePath();
    return {};
}

} // namespace

QList<RunFlag> sandboxFlags()
{
    constexpr std::nullopt_t AnyWay = std::nullopt;
    // clang-format off
    return {
        {{"--profile", "NAME", Tr::tr("trusted, untrusted, isolated, read-only or ci")}, AnyWay, setProfile},
        {{"--sandbox", "[TYPE]", Tr::tr("Work in a sandbox; more in sandbox --help")}, AnyWay, setSandboxProvider},
        {{"--sandbox-id", "ID", Tr::tr("Work in this one, and leave it running")}, AnyWay,
         setRequestText(&SandboxRequest::attachId)},
        {{"--sandbox-upload", "", Tr::tr("Copy the project into it")}, AnyWay, setSandboxUpload},
        {{"--sandbox-setup", "FILE", Tr::tr("Run this script in it first")}, AnyWay,
         setRequestText(&SandboxRequest::setupPath)},
        {{"--sandbox-network", "HOSTS", Tr::tr("off (default), open, or \"pypi,example.com\"")}, AnyWay, setNetworkFlag},
        {{"--sandbox-ttl", "TIME", Tr::tr("Delete it after 90s, 30m, 2h or 7d")}, AnyWay, setSandboxTtl},
        {{"--sandbox-snapshot-name", "NAME", Tr::tr("Start from this snapshot, or make it")}, AnyWay,
         setRequestText(&SandboxRequest::snapshot)},
        {{"--sandbox-start-timeout", "TIME", Tr::tr("Wait this long for it (default: 180s)")}, AnyWay, setStartTimeout},
        {{"--sandbox-patch", "FILE", Tr::tr("Write the sandbox's changes, for git apply")}, Way::Headless, setPatchFile},
    };
    // clang-format on
}

void separateFolderFromProvider(Arguments &arguments)
{
    const QString value = arguments.flags.value("--sandbox");
    if (value.isEmpty() || value == NoSandbox)
        return;
    const auto isProvider = [&value] {
        return findSandboxProvider(value, loadConfig().value_or(Config())).has_value();
    };
    if (value.contains('/') || (QFileInfo(value).isDir() && !isProvider())) {
        arguments.operands.append(value);
        arguments.flags["--sandbox"].clear();
    }
}

bool flagsNameSandbox(const CommandLine &line)
{
    return line.given.value("--sandbox", NoSandbox).trimmed() != NoSandbox || line.given.contains("--sandbox-id");
}

Result<> settleSandboxFlags(CommandLine &line)
{
    const ProfileTraits traits = line.run.traits();
    QStringList details = line.given.keys().filter("--sandbox-");
    if (line.sandbox && line.sandbox->provider == NoSandbox) {
        line.sandbox.reset();
        if (details.isEmpty() && !traits.needsSandbox)
            return {};
        return failure(Error::Invalid, Tr::tr("%1 needs a sandbox, and --sandbox none asks for none.")
                                           .arg(details.value(0, "--profile " + traits.name)));
    }
    // A resumed thread has its sandbox already.
    if (line.given.contains("--sandbox") || details.contains("--sandbox-id") || (traits.needsSandbox && !line.resume)) {
        requestOf(line).profile = traits.profile;
        return requestOf(line).check();
    }
    if (line.resume)
        details.removeAll("--sandbox-patch");
    if (!details.isEmpty())
        return failure(Error::Invalid, Tr::tr("%1 needs --sandbox or --sandbox-id.").arg(details.first()));
    return {};
}

Result<> checkProfileApplies(Profile profile, const CommandLine &line, Way way)
{
    if (profile != Profile::Ci)
        return {};
    if (way == Way::Window)
        return failure(Error::Invalid, Tr::tr("The ci profile is for headless runs. Give a task with -n TEXT."));
    QStringList lacking;
    if (!line.given.contains("--allow-fs-tools"))
        lacking << "--allow-fs-tools";
    if (!line.timeoutSeconds && !line.run.maxTurns)
        lacking << Tr::tr("--timeout or --max-turns");
    if (!line.rubric)
        lacking << "--rubric";
    if (lacking.isEmpty())
        return {};
    return failure(Error::Invalid, Tr::tr("The ci profile does not start without: %1.").arg(lacking.join("; ")));
}

Result<std::optional<SandboxRequest>> sandboxRequestFor(const CommandLine &line, const ThreadInfo &thread, Way way)
{
    if (!line.sandbox) {
        if (!line.sandboxPatch.isEmpty() && !thread.sandbox.isSet())
            return failure(Error::Invalid, Tr::tr("--sandbox-patch needs a sandbox, and that thread has none."));
        if (line.given.contains("--sandbox") && thread.sandbox.isSet())
            return failure(Error::Invalid, Tr::tr("That thread works in a sandbox, and never on this computer."));
        return std::nullopt;
    }
    SandboxRequest request = *line.sandbox;
    if (const Result<SandboxRecord> own = findSandbox(thread.sandbox.name);
        own && !own->hasExpired() && request.attachId.isEmpty()) {
        return failure(Error::Invalid, Tr::tr("That thread has the sandbox %1. Leave out --sandbox to go on there, or "
                                              "delete it first: gatehouse sandbox rm %1")
                                           .arg(own->id));
    }
    request.project = thread.folder;
    request.profile = thread.profile;
    request.lifetime = way == Way::Headless ? SandboxRecord::Lifetime::Run : SandboxRecord::Lifetime::Window;
    return request;
}

} // namespace gatehouse
