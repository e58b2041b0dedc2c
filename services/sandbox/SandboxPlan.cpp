#include "services/sandbox/SandboxPlan.h"

#include "models/Digest.h"
#include "models/Tr.h"
#include "services/config/Config.h"
#include "services/sandbox/RecordStore.h"
#include "services/sandbox/files/LibArchive.h"
#include "services/sandbox/providers/Registry.h"

namespace gatehouse {
namespace {

Result<> planSetup(SandboxRequest &request, const Config &config)
{
    if (!request.setup && request.setupPath.isEmpty())
        return {};
    const Result<SetupScript> script =
        request.setup ? *request.setup : readSetupScript(request.setupPath, config.sandboxes.passEnvironment);
    if (!script)
        return failure(script.error());
    if (const ProfileTraits traits = traitsOf(request.profile);
        !traits.trustsProject && script->comesFrom(request.project)) {
        return failure(Error::Denied, Tr::tr("The %1 profile runs no setup script from the project, and %2 is one. "
                                             "Read it, and use a copy outside the project.")
                                          .arg(traits.name, script->path));
    }
    request.setup = *script;
    return script->expanded().map([](const QString &) {});
}

Result<> chooseProvider(SandboxPlan &plan, const Config &config)
{
    QString &name = plan.request.provider;
    const Result<SandboxRecord> known = loadRecord(plan.request.attachId);
    if (!known && known.error().kind != Error::NotFound)
        return failure(known.error());
    if (known && !name.isEmpty() && name != known->provider) {
        return failure(Error::Invalid,
                       Tr::tr("The sandbox %1 belongs to %2, not to %3.").arg(known->id, known->provider, name));
    }
    if (known) {
        plan.known = *known;
        name = known->provider;
    } else if (name.isEmpty()) {
        name = config.sandboxes.defaultProvider;
    }
    return findSandboxProvider(name, config).map([&plan](const auto &provider) { plan.provider = provider; });
}

Result<> planProjectUpload(SandboxPlan &plan, const std::stop_token &stop)
{
    const SandboxRequest &request = plan.request;
    const bool isThere = plan.known && plan.known->uploaded;
    if (isThere && plan.known->project != request.project && request.upload) {
        return failure(Error::Conflict,
                       Tr::tr("The sandbox %1 holds another project, %2.").arg(plan.known->id, plan.known->project));
    }
    if (!request.upload && (isThere || !traitsOf(request.profile).needsSandbox))
        return {};
    return planUpload(request.project, stop).map([&plan](UploadPlan upload) { plan.upload = std::move(upload); });
}

Result<> requireCapability(const ProviderInfo &info, Capability capability, const QString &sentence)
{
    if (info.can(capability))
        return {};
    return failure(Error::Invalid, sentence.arg(info.origin.name) + ' ' + info.missing.value(capability));
}

SandboxSpec specFor(const SandboxRequest &request, const ProviderInfo &info, const Config &config)
{
    SandboxSpec spec = info.defaults;
    spec.image = request.image.isEmpty() ? spec.image : request.image;
    spec.host = request.host.isEmpty() ? spec.host : request.host;
    spec.snapshot = request.snapshot;
    spec.network = request.network.value_or(spec.network);
    spec.limits = request.limits.value_or(spec.limits);
    spec.toolchains = request.toolchains.value_or(spec.toolchains);
    spec.ttlSeconds = request.ttlSeconds.value_or(usualTtl(info, config));
    return spec;
}

Result<> planSnapshot(SandboxPlan &plan, const std::stop_token &stop)
{
    if (plan.spec.snapshot.isEmpty())
        return {};
    return plan.provider->snapshots(stop).map([&plan](const QStringList &names) {
        plan.makesSnapshot = !names.contains(plan.spec.snapshot);
        if (plan.makesSnapshot)
            plan.spec.snapshot.clear();
    });
}

Result<> planCreation(SandboxPlan &plan, const ProviderInfo &info, const Config &config, const std::stop_token &stop)
{
    const SandboxRequest &request = plan.request;
    if (!request.snapshot.isEmpty() && !info.can(Capability::Snapshots))
        return requireCapability(info, Capability::Snapshots, Tr::tr("%1 has no snapshots."));
    plan.spec = specFor(request, info, config);
    if (const Result<> possible = info.check(plan.spec); !possible)
        return failure(Error::Denied, possible.error().message);

    const bool isOpen = plan.spec.network.mode == NetworkPolicy::Mode::Open;
    if (const ProfileTraits traits = traitsOf(request.profile); traits.needsClosedNetwork && isOpen) {
        return failure(
            Error::Denied,
            Tr::tr("The %1 profile needs a closed network, which %2 cannot give.").arg(traits.name, request.provider));
    }
    plan.opensForSetup = request.setup && !isOpen && info.can(Capability::NetworkSwitch);
    return planSnapshot(plan, stop);
}

Result<> planWithProvider(SandboxPlan &plan, const Config &config, const std::stop_token &stop)
{
    if (plan.known)
        return {};
    const ProviderInfo info = plan.provider->describe(stop);
    if (stop.stop_requested())
        return failure(Error::stopped());
    if (!info.problem.isEmpty())
        return failure(Error::Io, info.problem);
    if (plan.attaches())
        return requireCapability(info, Capability::Attach, Tr::tr("%1 cannot attach to a sandbox by its ID."));
    return planCreation(plan, info, config, stop);
}

} // namespace

qint64 usualTtl(const ProviderInfo &info, const Config &config)
{
    const bool isChosen = config.sandboxes.ttlSeconds != SandboxSettings().ttlSeconds;
    return isChosen || info.defaults.ttlSeconds <= 0 ? config.sandboxes.ttlSeconds : info.defaults.ttlSeconds;
}

QString SandboxPlan::recipe() const
{
    const QStringList parts{request.provider,
                            request.project,
                            nameOf(request.lifetime),
                            spec.image,
                            spec.host,
                            spec.snapshot,
                            spec.network.toText(),
                            opensForSetup ? "opens" : "",
                            QString::number(spec.limits.cpus),
                            QString::number(spec.limits.memoryMiB),
                            QString::number(spec.limits.processes),
                            QString::number(spec.ttlSeconds),
                            spec.toolchains.join(':')};
    return digestOf(parts.join('\n').toUtf8());
}

Result<SandboxPlan> planSandbox(SandboxRequest request, const std::stop_token &stop)
{
    const Result<Config> config = loadConfig();
    if (!config)
        return failure(Error::Io, config.error().message);
    SandboxPlan plan{.request = std::move(request)};
    plan.startTimeoutSeconds = plan.request.startTimeoutSeconds.value_or(config->sandboxes.startTimeoutSeconds);
    return plan.request.check()
        .and_then(loadLibArchive)
        .and_then([&] { return planSetup(plan.request, *config); })
        .and_then([&] { return chooseProvider(plan, *config); })
        .and_then([&] { return planWithProvider(plan, *config, stop); })
        .and_then([&] { return planProjectUpload(plan, stop); })
        .map([&plan] { return std::move(plan); });
}

} // namespace gatehouse
