#include "models/sandbox/ProviderInfo.h"

#include "models/Tr.h"

namespace gatehouse {

Result<> ProviderInfo::check(const SandboxSpec &spec) const
{
    if (!problem.isEmpty())
        return failure(Error::Invalid, problem);
    if (spec.limits.cpus < 0 || spec.limits.memoryMiB < 0 || spec.limits.processes < 0 || spec.ttlSeconds < 0)
        return failure(Error::Invalid, Tr::tr("A sandbox's limits cannot be negative."));

    const QMap<Capability, bool> asked{
        {Capability::Image, !spec.image.isEmpty()},
        {Capability::Host, !spec.host.isEmpty()},
        {Capability::Snapshots, !spec.snapshot.isEmpty()},
        {Capability::Toolchains, !spec.toolchains.isEmpty()},
        {Capability::CpuLimit, spec.limits.cpus > 0},
        {Capability::MemoryLimit, spec.limits.memoryMiB > 0},
        {Capability::ProcessLimit, spec.limits.processes > 0},
        {Capability::NetworkOff, spec.network.mode == NetworkPolicy::Mode::Off},
        {Capability::NetworkAllowlist, spec.network.mode == NetworkPolicy::Mode::Allowlist},
    };
    for (const Capability capability : asked.keys(true)) {
        if (!can(capability)) {
            return failure(Error::Invalid,
                           Tr::tr("%1 cannot create this sandbox. %2").arg(origin.name, missing.value(capability)));
        }
    }
    return {};
}

const QMap<Capability, QString> &capabilityNames()
{
    static const QMap<Capability, QString> names{
        {Capability::Attach, "attach"},
        {Capability::Image, "image"},
        {Capability::Host, "host"},
        {Capability::Snapshots, "snapshots"},
        {Capability::Toolchains, "toolchains"},
        {Capability::CpuLimit, "cpu_limit"},
        {Capability::MemoryLimit, "memory_limit"},
        {Capability::ProcessLimit, "process_limit"},
        {Capability::Expiry, "expiry"},
        {Capability::Extend, "extend"},
        {Capability::NetworkOff, "network_off"},
        {Capability::NetworkAllowlist, "network_allowlist"},
        {Capability::NetworkSwitch, "network_switch"},
        {Capability::Shell, "shell"},
    };
    return names;
}

} // namespace gatehouse
