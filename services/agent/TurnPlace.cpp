#include "services/agent/TurnPlace.h"

#include "models/Tr.h"
#include "services/sandbox/OpenSandbox.h"
#include "services/sandbox/RecordStore.h"
#include "services/sandbox/Sandboxes.h"
#include "services/sandbox/files/SandboxWorkspace.h"
#include "services/store/EventLog.h"
#include "services/workspace/LocalWorkspace.h"

#include <QFileInfo>

namespace gatehouse {
namespace {

/// A command can try hosts without end.
constexpr qsizetype MostRefusalsInATurn = 20;

Error explainLoss(const QString &id, const Error &cause)
{
    const bool isDeleted = !QFileInfo::exists(recordFolder(id));
    if (cause.kind != Error::Lost && !isDeleted)
        return cause;
    QStringList sentences{isDeleted ? Tr::tr("This thread's sandbox, %1, is gone.").arg(id) : cause.message};
    sentences << Tr::tr("Nothing runs on this computer in its place. To go on, give the thread another sandbox, in "
                        "the window or with --sandbox.");
    if (const QString patch = savedPatchFile(id); QFileInfo::exists(patch))
        sentences << Tr::tr("Its unreviewed work is saved in %1").arg(patch);
    return {Error::Lost, sentences.join(' ')};
}

Result<> checkMayWorkOnHost(const ThreadInfo &thread, const RunOptions &options)
{
    if (const ProfileTraits traits = traitsOf(thread.profile); traits.needsSandbox) {
        return failure(
            Error::Denied,
            Tr::tr("The %1 profile works only in a sandbox, and this thread has none yet.").arg(traits.name));
    }
    if (options.sandbox)
        return failure(Error::Denied, Tr::tr("This thread is to work in a sandbox, and has none yet."));
    if (!QFileInfo(thread.folder).isDir())
        return failure(Error::NotFound, Tr::tr("This thread's folder, %1, no longer exists.").arg(thread.folder));
    return {};
}

} // namespace

Result<std::unique_ptr<TurnPlace>> TurnPlace::reach(const ThreadInfo &thread, const RunOptions &options,
                                                    const Config &config, const std::stop_token &stop)
{
    if (const ProfileTraits traits = traitsOf(thread.profile); traits.headlessOnly && !options.headless)
        return failure(Error::Denied, Tr::tr("A thread with the %1 profile runs only headless.").arg(traits.name));
    if (!thread.sandbox.isSet()) {
        return checkMayWorkOnHost(thread, options).map([&] {
            return std::make_unique<TurnPlace>(std::make_unique<LocalWorkspace>(thread.folder, keyVariables(config)));
        });
    }
    const Result<std::shared_ptr<OpenSandbox>> sandbox = OpenSandbox::open(thread.sandbox.name, stop);
    if (!sandbox)
        return failure(explainLoss(thread.sandbox.name, sandbox.error()));
    return checkSandboxSuits((*sandbox)->record(), thread).map([&] {
        return std::make_unique<TurnPlace>(*sandbox, stop);
    });
}

TurnPlace::TurnPlace(std::unique_ptr<Workspace> folder) : m_folder(std::move(folder)) {}

TurnPlace::TurnPlace(std::shared_ptr<OpenSandbox> sandbox, std::stop_token stop)
    : m_sandbox(std::move(sandbox)), m_stop(std::move(stop))
{
}

Workspace &TurnPlace::workspace() const
{
    if (m_sandbox)
        return m_sandbox->workspace();
    return *m_folder;
}

const SandboxRecord *TurnPlace::sandbox() const
{
    return m_sandbox ? &m_sandbox->record() : nullptr;
}

Isolation TurnPlace::isolation() const
{
    if (!m_sandbox)
        return Isolation::None;
    const auto isClosed = [](const SandboxRecord &record) { return record.network.mode != NetworkPolicy::Mode::Open; };
    const Result<SandboxRecord> now = loadRecord(m_sandbox->record().id);
    return isClosed(m_sandbox->record()) && now && isClosed(*now) ? Isolation::ClosedSandbox : Isolation::OpenSandbox;
}

Result<> TurnPlace::watch(EventLog &log)
{
    if (!m_sandbox || m_stop.stop_requested())
        return {};
    const QString &id = m_sandbox->record().id;
    if (const std::optional<Error> lost = m_sandbox->workspace().lost())
        return failure(explainLoss(id, *lost));
    const Result<SandboxRecord> now = loadRecord(id);
    if (!now || now->hasExpired())
        return failure(explainLoss(id, now ? sandboxExpired(*now) : now.error()));
    return now->network.mode == NetworkPolicy::Mode::Allowlist ? recordRefusals(log) : Result<>();
}

Result<> TurnPlace::recordRefusals(EventLog &log)
{
    const QString &id = m_sandbox->record().id;
    // The host was kept out whether or not the provider can say so now.
    const QList<RefusedHost> refused = m_sandbox->provider().refusedHosts(id, m_stop).value_or(QList<RefusedHost>());
    QList<Payload> events;
    {
        const std::scoped_lock lock(m_mutex);
        for (const RefusedHost &host : refused) {
            const bool isOld = host.last.isValid() && host.last.toSecsSinceEpoch() < m_begun.toSecsSinceEpoch();
            if (isOld || m_refused.contains(host.rule) || m_refused.size() == MostRefusalsInATurn)
                continue;
            m_refused.insert(host.rule);
            events.prepend(HostRefused{id, host.rule});
        }
    }
    return events.isEmpty() ? Result<>() : log.recordAll(events, {});
}

} // namespace gatehouse
