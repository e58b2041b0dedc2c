#pragma once

#include "services/sandbox/Sandboxes.h"

#include <QThread>

#include <nlohmann/json_fwd.hpp>

namespace gatehouse {

nlohmann::json sandboxToJson(const SandboxRecord &record);
nlohmann::json removalToJson(const SandboxRemoval &removal);

/// Shows each stage and each line of the log: on standard error unless `quiet`, and as JSON lines if `json`.
SandboxProgressSink sandboxProgressPrinter(bool quiet, bool json);

/// Sweeps sandboxes beside the command's own work, and says what it did when it is destroyed.
class BackgroundSweep {
public:
    explicit BackgroundSweep(std::stop_token stop);
    ~BackgroundSweep();
    Q_DISABLE_COPY_MOVE(BackgroundSweep)

private:
    QList<Result<SandboxRemoval>> m_outcomes;
    std::unique_ptr<QThread> m_thread;
};

} // namespace gatehouse
