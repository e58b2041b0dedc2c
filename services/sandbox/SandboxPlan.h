#pragma once

#include "services/config/Config.h"
#include "services/sandbox/SandboxRequest.h"
#include "services/sandbox/files/UploadPlan.h"
#include "services/sandbox/providers/SandboxProvider.h"

namespace gatehouse {

/// A request with its defaults filled in, and with all that could be refused beforehand found in order.
struct SandboxPlan {
    SandboxRequest request;
    std::shared_ptr<SandboxProvider> provider;
    std::optional<SandboxRecord> known; ///< The one to attach to, if Gatehouse has a record of it.
    SandboxSpec spec;                   ///< To create from, with the network as it will be after the setup.
    std::optional<UploadPlan> upload;
    bool opensForSetup = false;
    bool makesSnapshot = false;
    int startTimeoutSeconds = 0;

    bool attaches() const { return !request.attachId.isEmpty(); }
    /// The same for any two plans that would start the same sandbox.
    QString recipe() const;
};

/// Blocking, and changes nothing. Error::Invalid means that the request itself is at fault.
Result<SandboxPlan> planSandbox(SandboxRequest request, const std::stop_token &stop);

/// The configured TTL. Where the user has set none, the provider may have a shorter one.
qint64 usualTtl(const ProviderInfo &info, const Config &config);

} // namespace gatehouse
