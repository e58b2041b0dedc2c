#include "services/sandbox/providers/Registry.h"

#include "models/Tr.h"
#include "services/base/Suggest.h"
#include "services/sandbox/cloud/CloudProvider.h"
#include "services/sandbox/providers/ContainerProvider.h"
#include "services/sandbox/providers/KubernetesProvider.h"
#include "services/sandbox/providers/LocalProvider.h"
#include "services/sandbox/providers/ProgramProvider.h"
#include "services/sandbox/providers/SandboxPolicy.h"
#include "services/sandbox/providers/SshProvider.h"
#include "services/workspace/Programs.h"

#include <QDir>

namespace gatehouse {
namespace {

constexpr QLatin1String ProgramPrefix("gatehouse-sandbox-");

using ProviderPointer = std::shared_ptr<SandboxProvider>;

struct BuiltInProvider {
    QString name;
    ProviderPointer (*make)(const Config &config, const SandboxProviderSettings &settings) = nullptr;
};

/// It lies beside Gatehouse, which need not be on the PATH.
ProviderPointer shippedProgram(const QString &name, SandboxProviderSettings settings)
{
    settings.command = {QCoreApplication::applicationDirPath() + '/' + ProgramPrefix + name};
    settings.package = "Gatehouse";
    return std::make_shared<ProgramProvider>(name, ProviderOrigin::Kind::BuiltIn, settings);
}

/// Once Gatehouse is installed, its own program is on the PATH like anybody's.
bool isShipped(const QString &program)
{
    return QFileInfo(program) == QFileInfo(QCoreApplication::applicationDirPath() + '/' + ProgramPrefix + "e2b");
}

const QList<BuiltInProvider> &builtInProviders()
{
    using Own = const SandboxProviderSettings &;
    static const QList<BuiltInProvider> providers{
        {"local", [](const Config &config, Own) -> ProviderPointer { return std::make_shared<LocalProvider>(config); }},
        {"ssh", [](const Config &, Own own) -> ProviderPointer { return std::make_shared<SshProvider>(own); }},
        {"podman",
         [](const Config &, Own own) -> ProviderPointer { return std::make_shared<ContainerProvider>("podman", own); }},
        {"docker",
         [](const Config &, Own own) -> ProviderPointer { return std::make_shared<ContainerProvider>("docker", own); }},
        {"kubernetes",
         [](const Config &, Own own) -> ProviderPointer { return std::make_shared<KubernetesProvider>(own); }},
        {"langsmith", [](const Config &config, Own) { return langSmithProvider(config); }},
        {"agentcore", [](const Config &config, Own) { return agentCoreProvider(config); }},
        {"daytona", [](const Config &config, Own) { return daytonaProvider(config); }},
        {"modal", [](const Config &config, Own) { return modalProvider(config); }},
        {"runloop", [](const Config &config, Own) { return runloopProvider(config); }},
        {"vercel", [](const Config &config, Own) { return vercelProvider(config); }},
        {"e2b", [](const Config &, Own own) { return shippedProgram("e2b", own); }},
    };
    return providers;
}

ProviderPointer providerNamed(const QString &name, const Config &config)
{
    SandboxProviderSettings settings = config.sandboxes.providers.value(name);
    if (!settings.command.isEmpty())
        return std::make_shared<ProgramProvider>(name, ProviderOrigin::Kind::Config, settings);
    if (const QString program = name.contains('/') ? QString() : findProgram(ProgramPrefix + name);
        !program.isEmpty() && !isShipped(program)) {
        settings.command = {program};
        return std::make_shared<ProgramProvider>(name, ProviderOrigin::Kind::Path, settings);
    }
    const auto builtIn = std::ranges::find(builtInProviders(), name, &BuiltInProvider::name);
    return builtIn == builtInProviders().end() ? nullptr : builtIn->make(config, settings);
}

} // namespace

Result<std::shared_ptr<SandboxProvider>> findSandboxProvider(const QString &name, const Config &config)
{
    if (ProviderPointer provider = providerNamed(name, config))
        return provider;
    if (config.sandboxes.providers.contains(name)) {
        const QString package = config.sandboxes.providers.value(name).package;
        return failure(Error::NotFound,
                       Tr::tr("The sandbox provider %1 has no program. Set its command in config.toml, or install %2.")
                           .arg(name, package.isEmpty() ? QString(ProgramPrefix + name) : package));
    }
    QStringList names;
    for (const ProviderPointer &provider : allSandboxProviders(config))
        names << provider->origin().name;
    const QString problem = Tr::tr("There is no sandbox provider \"%1\".").arg(name);
    const QString nearest = nearestWord(name, names);
    return failure(Error::NotFound, problem + ' ' +
                                        (nearest.isEmpty() ? Tr::tr("These are known: %1.").arg(names.join(", "))
                                                           : Tr::tr("Did you mean %1?").arg(nearest)));
}

QList<std::shared_ptr<SandboxProvider>> allSandboxProviders(const Config &config)
{
    QStringList names;
    for (const BuiltInProvider &builtIn : builtInProviders())
        names << builtIn.name;
    names << config.sandboxes.providers.keys();
    for (const QString &folder : qEnvironmentVariable("PATH").split(':', Qt::SkipEmptyParts)) {
        for (const QString &program : QDir(folder).entryList({ProgramPrefix + QString("?*")}, QDir::Files))
            names << program.sliced(ProgramPrefix.size());
    }
    names.removeDuplicates();

    QList<ProviderPointer> providers;
    for (const QString &name : std::as_const(names)) {
        if (const ProviderPointer provider = providerNamed(name, config))
            providers << provider;
    }
    return providers;
}

const QList<HostPreset> &hostPresets()
{
    return sandboxPolicy().presets;
}

} // namespace gatehouse
