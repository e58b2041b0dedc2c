#include "services/sandbox/OpenSandbox.h"

#include "models/Tr.h"
#include "services/base/Masking.h"
#include "services/config/Config.h"
#include "services/gate/UserActs.h"
#include "services/sandbox/RecordStore.h"
#include "services/sandbox/files/LibArchive.h"
#include "services/sandbox/files/ProjectCopy.h"
#include "services/sandbox/providers/Registry.h"

#include <QSaveFile>

namespace gatehouse {
namespace {

Result<> checkIsUsable(const SandboxRecord &record)
{
    if (record.hasExpired())
        return failure(sandboxExpired(record));
    if (record.stage == SandboxRecord::Stage::Ready)
        return {};
    const QString problem = record.leftRunning ? Tr::tr("The sandbox %1 was left half made or half deleted. Delete it.")
                                               : Tr::tr("The sandbox %1 is not ready yet.");
    return failure(Error::Conflict, problem.arg(record.id));
}

} // namespace

Error sandboxExpired(const SandboxRecord &record)
{
    return {Error::Lost, Tr::tr("The sandbox %1 has reached the end of its TTL.").arg(record.id)};
}

Result<std::shared_ptr<OpenSandbox>> OpenSandbox::open(const QString &id, const std::stop_token &stop)
{
    return loadRecord(id).and_then([&stop](const SandboxRecord &record) {
        return checkIsUsable(record).and_then([&] { return openAsItIs(record, stop); });
    });
}

Result<std::shared_ptr<OpenSandbox>> OpenSandbox::openAsItIs(SandboxRecord record, const std::stop_token &stop)
{
    if (const Result<> loaded = loadLibArchive(); !loaded)
        return failure(loaded.error());
    const Result<Config> config =
        loadContents(recordFolder(record.id)).and_then([](const SandboxContents &) { return loadConfig(); });
    if (!config)
        return failure(config.error());
    const Result<std::shared_ptr<SandboxProvider>> provider = findSandboxProvider(record.provider, *config);
    if (!provider)
        return failure(provider.error());
    const QDeadlineTimer deadline(std::chrono::seconds(config->sandboxes.startTimeoutSeconds));
    return awaitReady(
               **provider, record.id, deadline, [](const QString &) {}, stop)
        .map([&](const SandboxStatus &now) {
            record.network = now.network.value_or(NetworkPolicy{NetworkPolicy::Mode::Open});
            return std::make_shared<OpenSandbox>(record, *provider, stop);
        });
}

OpenSandbox::OpenSandbox(SandboxRecord record, std::shared_ptr<SandboxProvider> provider, const std::stop_token &stop)
    : m_record(std::move(record)),
      m_provider(std::move(provider)),
      m_workspace(std::make_unique<SandboxWorkspace>(m_provider, m_record.id, m_record.folder, stop))
{
}

OpenSandbox::~OpenSandbox() = default;

Result<std::shared_ptr<OpenSandbox>> OpenSandbox::another(const std::stop_token &stop) const
{
    return loadRecord(m_record.id).and_then(checkIsUsable).map([&] {
        return std::make_shared<OpenSandbox>(m_record, m_provider, stop);
    });
}

ProjectCopy OpenSandbox::projectCopy() const
{
    return {*m_workspace, recordFolder(m_record.id) + "/baseline", m_record.project};
}

Result<PatchSummary> OpenSandbox::savePatch(const QString &path) const
{
    QSaveFile file(path);
    const auto cannotWrite = [&] {
        return failure(Error::Io, Tr::tr("Cannot write %1: %2.").arg(path, file.errorString()));
    };
    if (!file.open(QIODevice::WriteOnly))
        return cannotWrite();
    Result<PatchSummary> summary = projectCopy().writePatch([&](const QByteArray &piece) -> Result<> {
        if (file.write(piece) != piece.size())
            return cannotWrite();
        return {};
    });
    if (summary && !file.commit())
        return cannotWrite();
    return summary;
}

Result<int> OpenSandbox::stream(SandboxCommand command, const QString &purpose, const std::stop_token &stop) const
{
    return permitUserAct(Action(Command{command.script, m_record.folder}), purpose).and_then([&](const Permit &permit) {
        command.script = permit.effect<Command>()->text;
        command.folder = permit.effect<Command>()->folder;
        return m_workspace->link().execute(command, stop);
    });
}

} // namespace gatehouse
