#pragma once

#include "services/sandbox/OpenSandbox.h"
#include "services/sandbox/SetupLog.h"
#include "services/sandbox/SetupScript.h"
#include "services/sandbox/files/Transfer.h"
#include "services/sandbox/files/UploadPlan.h"

// What is put into a sandbox once it has started.

namespace gatehouse {

/// Also deletes what an earlier upload left there, or in its snapshot, and the project no longer has.
Result<TransferReport> uploadProject(const OpenSandbox &sandbox, const UploadPlan &plan,
                                     const TransferProgress &progress, const std::stop_token &stop);

/// Runs it with bash, or else with sh, in the working folder. Its secrets are masked from then on.
Result<> runSetupScript(const OpenSandbox &sandbox, const SetupScript &script, SetupLog &log,
                        const std::stop_token &stop);

} // namespace gatehouse
