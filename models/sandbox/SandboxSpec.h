#pragma once

#include "models/sandbox/NetworkPolicy.h"

#include <optional>

namespace gatehouse {

/// Zero means no limit.
struct SandboxLimits {
    double cpus = 0;
    qint64 memoryMiB = 0;
    int processes = 0;

    bool operator==(const SandboxLimits &) const = default;
};

/// What to create a sandbox from.
struct SandboxSpec {
    QString id;       ///< Chosen and recorded by the caller beforehand. See checkSandboxName().
    QString image;    ///< Empty for the provider's configured one.
    QString snapshot; ///< Start from this snapshot, which must exist.
    QString host;     ///< For ssh. Empty for the configured one.
    NetworkPolicy network;
    SandboxLimits limits;
    qint64 ttlSeconds = 0;  ///< Zero for none. A provider without Capability::Expiry leaves it to the caller.
    QStringList toolchains; ///< Absolute folders of this computer, shown read-only under the same paths.

    bool operator==(const SandboxSpec &) const = default;
};

/// What a provider says about one sandbox.
struct SandboxStatus {
    enum class State { Starting, Ready, Stopped, Failed, Gone };

    QString id;
    State state = State::Gone;
    QString detail; ///< Progress while it starts, or why it failed or is gone. Plain text from the provider.
    QString folder; ///< The working folder inside it. Absolute.
    std::optional<NetworkPolicy> network; ///< Unset if the provider cannot tell, which counts as open.
    QDateTime expires;                    ///< Null unless the provider ends it by itself.

    bool operator==(const SandboxStatus &) const = default;
};

/// `gh-` and eight random characters.
QString newSandboxId();

/// For IDs that Gatehouse chooses, and names of snapshots: what file systems, image tags and clusters all accept.
Result<> checkSandboxName(const QString &name);

} // namespace gatehouse
