#include "app/cli/SandboxFlags.h"
#include "app/sandbox/SandboxVerbs.h"
#include "app/terminal/Interruptions.h"
#include "app/terminal/SandboxText.h"
#include "models/Tr.h"
#include "services/sandbox/providers/Registry.h"

#include <QDir>

namespace gatehouse {
namespace {

/// The flags of a run that `create` takes too, both as they are and without their `sandbox-`.
QList<RunFlag> flagsSharedWithRuns()
{
    QList<RunFlag> flags = sandboxFlags();
    flags.removeIf([](const RunFlag &entry) {
        const QString name = entry.flag.name();
        return !name.startsWith("--sandbox-") || name == "--sandbox-id" || name == "--sandbox-patch";
    });
    return flags;
}

QString shortNameOf(const Flag &flag)
{
    return flag.name().remove("sandbox-");
}

Result<SandboxRequest> readSharedFlags(const Arguments &arguments)
{
    CommandLine line;
    for (const RunFlag &entry : flagsSharedWithRuns()) {
        for (const QString &name : {entry.flag.name(), shortNameOf(entry.flag)}) {
            const Result<> applied =
                arguments.flags.contains(name) ? entry.apply(line, arguments.flags[name]) : Result<>();
            if (!applied)
                return failure(Error::Invalid, name + ": " + applied.error().message);
        }
    }
    return line.sandbox.value_or(SandboxRequest());
}

/// A limit that is not named keeps the provider's usual value.
Result<> readLimitFlags(const SandboxCall &call, SandboxProvider &provider, SandboxRequest &request)
{
    if (!call.has("--cpus") && !call.has("--memory") && !call.has("--processes"))
        return {};
    SandboxLimits &limits = request.limits.emplace(provider.describe(call.stop).defaults.limits);
    const auto read = [&call](const QString &flag, auto &limit) -> Result<> {
        if (!call.has(flag))
            return {};
        return parseNumber(call.arguments.flags[flag], 0)
            .map([&limit](int number) { limit = number; })
            .map_error([&flag](const Error &error) { return Error{error.kind, flag + ": " + error.message}; });
    };
    return read("--cpus", limits.cpus).and_then([&] { return read("--memory", limits.memoryMiB); }).and_then([&] {
        return read("--processes", limits.processes);
    });
}

Result<SandboxRequest> readCreationRequest(const SandboxCall &call, const Config &config)
{
    return readSharedFlags(call.arguments).and_then([&](SandboxRequest request) -> Result<SandboxRequest> {
        request.provider = call.operand(0).isEmpty() ? config.sandboxes.defaultProvider : call.operand(0);
        request.project = QDir::currentPath();
        request.lifetime = SandboxRecord::Lifetime::Kept;
        request.image = call.arguments.flags.value("--image");
        request.host = call.arguments.flags.value("--host");
        const Result<std::shared_ptr<SandboxProvider>> provider = findSandboxProvider(request.provider, config);
        if (!provider)
            return failure(Error::Invalid, provider.error().message);
        return readLimitFlags(call, **provider, request).map([&request] { return request; });
    });
}

} // namespace

QList<Flag> sandboxCreationFlags()
{
    QList<Flag> flags;
    for (const RunFlag &entry : flagsSharedWithRuns()) {
        flags.append({shortNameOf(entry.flag), entry.flag.value, entry.flag.help});
        flags.append({entry.flag.name(), entry.flag.value});
    }
    return flags + QList<Flag>{{"--image", "NAME", Tr::tr("The container image")},
                               {"--host", "NAME", Tr::tr("The host, as ssh knows it")},
                               {"--cpus", "N", Tr::tr("The most processors; 0 for no limit")},
                               {"--memory", "MIB", Tr::tr("The most memory")},
                               {"--processes", "N", Tr::tr("The most processes")},
                               {"-q,--quiet", "", Tr::tr("Print no progress")}};
}

Result<Report> createSandbox(const SandboxCall &call)
{
    const Result<Config> config = loadConfig();
    if (!config)
        return failure(config.error());
    const Interruptions::LongGrace grace(call.interruptions);
    const Result<SandboxRecord> record = readCreationRequest(call, *config).and_then([&](const auto &request) {
        return provideSandbox(request, sandboxProgressPrinter(call.has("--quiet"), false), call.stop);
    });
    if (!record && record.error().kind == Error::Invalid)
        return Report{.exit = Exit::usage(record.error().message)};
    return record.map([](const SandboxRecord &made) { return Report{made.id + '\n', sandboxToJson(made)}; });
}

} // namespace gatehouse
