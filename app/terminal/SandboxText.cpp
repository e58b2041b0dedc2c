#include "app/terminal/SandboxText.h"

#include "app/terminal/Output.h"
#include "services/base/Json.h"
#include "services/sandbox/RecordStore.h"

#include <QFileInfo>

#include <array>

namespace gatehouse {

Json sandboxToJson(const SandboxRecord &record)
{
    const auto timeOf = [](const QDateTime &time) {
        return time.isValid() ? Json(time.toUTC().toString(Qt::ISODateWithMs)) : Json();
    };
    return {{"id", record.id},
            {"provider", record.provider},
            {"lifetime", nameOf(record.lifetime)},
            {"left_running", record.leftRunning},
            {"folder", record.folder},
            {"project", record.project},
            {"uploaded", record.uploaded},
            {"threads", std::vector<QString>(record.threads.begin(), record.threads.end())},
            {"network", record.network.toText()},
            {"created", timeOf(record.created)},
            {"expires", timeOf(record.expires)}};
}

Json removalToJson(const SandboxRemoval &removal)
{
    return {{"id", removal.id},
            {"deleted", removal.deleted},
            {"patch", removal.patch.isEmpty() ? Json() : Json(removal.patch)},
            {"omitted", std::vector<QString>(removal.omitted.begin(), removal.omitted.end())}};
}

SandboxProgressSink sandboxProgressPrinter(bool quiet, bool json)
{
    return [quiet, json, shown = std::optional<SandboxProgress::Stage>()](const SandboxProgress &progress) mutable {
        static constexpr std::array Stages{"starting", "uploading", "setting_up", "snapshotting", "limiting_network"};
        const bool isNewStage = std::exchange(shown, progress.stage) != progress.stage;
        if (!isNewStage && progress.line.isEmpty())
            return;
        if (!quiet && isNewStage)
            printNote(progress.describe());
        if (!quiet && !progress.line.isEmpty())
            printNote("  " + progress.line);
        if (json) { // the run's next line finds out if nobody reads
            std::ignore = printJson({{"type", "sandbox_progress"},
                                     {"sandbox", progress.id},
                                     {"stage", Stages.at(static_cast<std::size_t>(progress.stage))},
                                     {"line", progress.line}});
        }
    };
}

BackgroundSweep::BackgroundSweep(std::stop_token stop)
{
    if (!QFileInfo::exists(sandboxDataFolder()))
        return;
    m_thread.reset(QThread::create([this, stop = std::move(stop)] { m_outcomes = sweepSandboxes(stop); }));
    m_thread->start();
}

BackgroundSweep::~BackgroundSweep()
{
    if (m_thread)
        m_thread->wait();
    for (const Result<SandboxRemoval> &outcome : std::as_const(m_outcomes)) {
        if (outcome)
            printNote(outcome->describe());
        else
            printWarning(outcome.error().message);
    }
}

} // namespace gatehouse
