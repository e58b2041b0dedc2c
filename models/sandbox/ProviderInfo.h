#pragma once

#include "models/sandbox/SandboxSpec.h"

#include <QMap>

namespace gatehouse {

/// Where a sandbox provider comes from.
struct ProviderOrigin {
    enum class Kind { Config, Path, BuiltIn };

    QString name;
    Kind kind = Kind::BuiltIn;
    QString program; ///< Unless it is built in: what runs on this computer, with the user's rights.

    bool operator==(const ProviderOrigin &) const = default;
};

enum class Capability {
    Attach,
    Image,
    Host,
    Snapshots,
    Toolchains,
    CpuLimit,
    MemoryLimit,
    ProcessLimit,
    Expiry, ///< The provider ends a sandbox by itself when its TTL is over.
    Extend,
    NetworkOff,
    NetworkAllowlist,
    NetworkSwitch, ///< The network of a running sandbox can be changed.
    Shell,
};

/// What a sandbox provider can do on this computer.
struct ProviderInfo {
    ProviderOrigin origin;
    QString summary;                   ///< One sentence.
    QString problem;                   ///< Why it cannot be used now, with the remedy. Empty if it can.
    QMap<Capability, QString> missing; ///< Each with the reason, as a sentence.
    /// To start a form from: the configured image, host and toolchains, the usual limits, and the network off if it can
    /// be. A TTL here is the longest that every account may have.
    SandboxSpec defaults;
    QStringList choices; ///< Images or hosts to offer. Others may be typed.

    bool can(Capability capability) const { return !missing.contains(capability); }
    /// Fails with the problem, or with the reason for the first thing asked for that the provider cannot do.
    Result<> check(const SandboxSpec &spec) const;

    bool operator==(const ProviderInfo &) const = default;
};

/// Every capability, with its name in JSON output and in the protocol of provider programs.
const QMap<Capability, QString> &capabilityNames();

} // namespace gatehouse
