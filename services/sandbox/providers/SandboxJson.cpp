#include "services/sandbox/providers/SandboxJson.h"

#include "services/base/Json.h"

namespace gatehouse {
namespace {

const QStringList &networkModeNames()
{
    static const QStringList names{"off", "open", "allowlist"};
    return names;
}

} // namespace

Json specToJson(const SandboxSpec &spec)
{
    return {{"id", spec.id},
            {"image", spec.image},
            {"snapshot", spec.snapshot},
            {"host", spec.host},
            {"network", networkToJson(spec.network)},
            {"cpus", spec.limits.cpus},
            {"memory_mib", spec.limits.memoryMiB},
            {"processes", spec.limits.processes},
            {"ttl", spec.ttlSeconds},
            {"toolchains", spec.toolchains}};
}

SandboxSpec specFromJson(const Json &object)
{
    const Json &cpus = memberOf(object, "cpus");
    return {.id = textOf(object, "id"),
            .image = textOf(object, "image"),
            .snapshot = textOf(object, "snapshot"),
            .host = textOf(object, "host"),
            .network = networkFromJson(memberOf(object, "network")).value_or(NetworkPolicy()),
            .limits = {.cpus = cpus.is_number() ? cpus.get<double>() : 0,
                       .memoryMiB = integerOf(object, "memory_mib"),
                       .processes = static_cast<int>(integerOf(object, "processes"))},
            .ttlSeconds = integerOf(object, "ttl"),
            .toolchains = textsOf(object, "toolchains")};
}

Json networkToJson(const NetworkPolicy &network)
{
    return {{"mode", networkModeNames().at(static_cast<int>(network.mode))}, {"hosts", network.hosts}};
}

std::optional<NetworkPolicy> networkFromJson(const Json &object)
{
    const qsizetype mode = networkModeNames().indexOf(textOf(object, "mode"));
    if (mode < 0)
        return std::nullopt;
    return NetworkPolicy{static_cast<NetworkPolicy::Mode>(mode), textsOf(object, "hosts")};
}

Json refusalsToJson(const QList<RefusedHost> &refusals)
{
    Json array = Json::array();
    for (const RefusedHost &host : refusals) {
        array.push_back({{"host", host.rule},
                         {"private", host.isPrivate},
                         {"attempts", host.attempts},
                         {"last", host.last.toString(Qt::ISODateWithMs)}});
    }
    return array;
}

QList<RefusedHost> refusalsFromJson(const Json &array)
{
    QList<RefusedHost> refusals;
    for (const Json &entry : array) {
        // One click allows it, so it must be one host and no pattern.
        const Result<QString> rule = parseHostRule(textOf(entry, "host"));
        if (rule && !rule->startsWith('*')) {
            refusals.append({*rule, flagOf(entry, "private"), static_cast<int>(integerOf(entry, "attempts", 1)),
                             QDateTime::fromString(textOf(entry, "last"), Qt::ISODateWithMs)});
        }
    }
    return refusals;
}

QStringList textsFromJson(const Json &array)
{
    QStringList texts;
    for (const Json &entry : array) {
        if (entry.is_string())
            texts.append(entry.get<QString>());
    }
    return texts;
}

} // namespace gatehouse
