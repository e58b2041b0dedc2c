#include "models/Tr.h"
#include "services/base/Folders.h"
#include "services/base/Masking.h"
#include "services/sandbox/Furnishing.h"
#include "services/sandbox/RecordStore.h"
#include "services/sandbox/SandboxPlan.h"
#include "services/sandbox/Sandboxes.h"
#include "services/sandbox/files/ProjectCopy.h"

#include <condition_variable>
#include <thread>

namespace gatehouse {
namespace {

/// A token that stops with another, or at a deadline: for a call that takes no deadline itself.
class StopAtDeadline {
public:
    StopAtDeadline(const std::stop_token &stop, QDeadlineTimer deadline)
        : m_relay(stop, [this] { m_source.request_stop(); }), m_timer([this, deadline](const std::stop_token &over) {
              std::mutex mutex;
              std::unique_lock lock(mutex);
              const std::chrono::milliseconds left(deadline.remainingTime());
              std::condition_variable_any().wait_for(lock, over, left, [] { return false; });
              m_source.request_stop();
          })
    {
    }

    std::stop_token token() const { return m_source.get_token(); }

private:
    std::stop_source m_source;
    std::stop_callback<std::function<void()>> m_relay;
    std::jthread m_timer;
};

/// Carries out one plan.
class Provisioning {
public:
    Provisioning(SandboxPlan plan, SandboxProgressSink progress, std::stop_token stop)
        : m_plan(std::move(plan)),
          m_progress(std::move(progress)),
          m_stop(std::move(stop)),
          m_deadline(std::chrono::seconds(m_plan.startTimeoutSeconds))
    {
    }

    Result<SandboxRecord> create()
    {
        if (const Result<> recorded = recordFirst(); !recorded)
            return failure(recorded.error());
        openLog();
        if (const Result<> started = start(); !started) {
            const bool mayBeRetried =
                started.error().kind == Error::Timeout && m_record.lifetime != SandboxRecord::Lifetime::Run;
            return failure(mayBeRetried ? leaveStarting(started.error()) : abandon(started.error()));
        }
        const Result<> done = furnish().and_then([this] { return closeUp(); }).and_then([this] {
            return note([](SandboxRecord &record) { record.stage = SandboxRecord::Stage::Ready; });
        });
        if (!done)
            return failure(abandon(done.error()));
        return m_record;
    }

    Result<SandboxRecord> attach()
    {
        const std::optional<NetworkPolicy> &network = m_plan.request.network;
        return (m_plan.known ? reachKnown() : recordForeign())
            .and_then([this] {
                openLog();
                return furnish();
            })
            .and_then([&] {
                return network && network != m_record.network ? setSandboxNetwork(m_record.id, *network, m_stop)
                                                              : m_record;
            });
    }

private:
    using Stage = SandboxProgress::Stage;

    void report(SandboxProgress progress)
    {
        m_stage = progress.stage;
        progress.id = m_record.id;
        if (m_progress)
            m_progress(progress);
    }

    void openLog()
    {
        m_log = std::make_unique<SetupLog>(setupLogFile(m_record.id),
                                           [this](const QString &line) { report({.stage = m_stage, .line = line}); });
    }

    Result<> note(const std::function<void(SandboxRecord &)> &change)
    {
        return changeRecord(m_record.id, change).map([this](const SandboxRecord &record) { m_record = record; });
    }

    /// Takes up the sandbox that an earlier try left starting, or else records a new one.
    Result<> recordFirst()
    {
        const QString recipe = m_plan.recipe();
        for (const SandboxRecord &earlier : loadRecords()) {
            if (earlier.stage == SandboxRecord::Stage::Starting && earlier.recipe == recipe && !earlier.hasExpired() &&
                claimSandbox(earlier.id)) {
                m_record = earlier;
                return {};
            }
        }
        const QDateTime now = QDateTime::currentDateTimeUtc();
        const qint64 ttl = m_plan.spec.ttlSeconds;
        m_record = {.id = newSandboxId(),
                    .provider = m_plan.request.provider,
                    .lifetime = m_plan.request.lifetime,
                    .project = m_plan.request.project,
                    .network = startingNetwork(),
                    .created = now,
                    .expires = ttl > 0 ? now.addSecs(ttl) : QDateTime(),
                    .ttlChosen = m_plan.request.ttlSeconds.has_value(),
                    .recipe = recipe};
        claimSandbox(m_record.id);
        return addRecord(m_record);
    }

    NetworkPolicy startingNetwork() const
    {
        return m_plan.opensForSetup ? NetworkPolicy{NetworkPolicy::Mode::Open} : m_plan.spec.network;
    }

    Result<SandboxStatus> awaitStart()
    {
        const auto show = [this](const QString &detail) {
            if (m_log)
                m_log->addLine(detail);
        };
        return awaitReady(*m_plan.provider, m_record.id, m_deadline, show, m_stop);
    }

    Result<> start()
    {
        report({Stage::Starting});
        SandboxSpec spec = m_plan.spec;
        spec.id = m_record.id;
        spec.network = startingNetwork();
        const StopAtDeadline limit(m_stop, m_deadline);
        const Result<SandboxStatus> status =
            m_plan.provider->create(spec, limit.token()).and_then([this](const SandboxStatus &created) {
                return created.state == SandboxStatus::State::Ready ? created : awaitStart();
            });
        if (!status && !m_stop.stop_requested() && (limit.token().stop_requested() || m_deadline.hasExpired())) {
            return failure(Error::Timeout, Tr::tr("The sandbox %1 was not ready after %n second(s). Allow more with "
                                                  "--sandbox-start-timeout or sandboxes.start_timeout.",
                                                  nullptr, m_plan.startTimeoutSeconds)
                                               .arg(m_record.id));
        }
        if (!status)
            return failure(status.error());
        return inheritContents().and_then([&] {
            return note([&status](SandboxRecord &record) {
                record.stage = SandboxRecord::Stage::Preparing;
                record.folder = status->folder;
                record.expires = status->expires.isValid() ? status->expires.toUTC() : record.expires;
            });
        });
    }

    Result<> inheritContents() const
    {
        if (m_plan.spec.snapshot.isEmpty())
            return {};
        return loadContents(snapshotFolder(m_record.provider, m_plan.spec.snapshot))
            .and_then([this](const SandboxContents &held) { return storeContents(recordFolder(m_record.id), held); });
    }

    Result<> reachKnown()
    {
        return OpenSandbox::open(m_plan.request.attachId, m_stop)
            .and_then([this](const std::shared_ptr<OpenSandbox> &sandbox) -> Result<> {
                m_record = sandbox->record();
                if (!m_plan.upload)
                    return {};
                return sandbox->projectCopy().holdsWorkAgainst(*m_plan.upload).and_then([this](bool holds) -> Result<> {
                    if (!holds)
                        return {};
                    return failure(Error::Conflict, Tr::tr("The sandbox %1 holds unreviewed work, which an upload "
                                                           "would overwrite. Review it, or leave out the upload.")
                                                        .arg(m_record.id));
                });
            });
    }

    Result<> recordForeign()
    {
        m_record = {.id = m_plan.request.attachId,
                    .provider = m_plan.request.provider,
                    .lifetime = SandboxRecord::Lifetime::Attached,
                    .stage = SandboxRecord::Stage::Ready,
                    .project = m_plan.request.project,
                    .created = QDateTime::currentDateTimeUtc()};
        return awaitStart().and_then([this](const SandboxStatus &status) {
            m_record.folder = status.folder;
            m_record.network = status.network.value_or(NetworkPolicy{NetworkPolicy::Mode::Open});
            return addRecord(m_record);
        });
    }

    Result<> furnish()
    {
        if (m_plan.upload)
            m_record.project = m_plan.request.project;
        const OpenSandbox sandbox(m_record, m_plan.provider, m_stop);
        if (const Result<> sent = m_plan.upload ? sendProject(sandbox, *m_plan.upload) : Result<>(); !sent)
            return sent;
        const std::optional<SetupScript> &script = m_plan.request.setup;
        if (!script)
            return {};
        report({Stage::SettingUp});
        return runSetupScript(sandbox, *script, *m_log, m_stop);
    }

    Result<> sendProject(const OpenSandbox &sandbox, const UploadPlan &plan)
    {
        report({.stage = Stage::Uploading, .total = plan.bytes});
        const auto show = [this](qint64 done, qint64 total) {
            report({.stage = Stage::Uploading, .done = done, .total = total});
        };
        return uploadProject(sandbox, plan, show, m_stop).and_then([&](const TransferReport &sent) {
            m_log->addLine(Tr::tr("Uploaded %n file(s).", nullptr, static_cast<int>(sent.files)));
            for (const LeftOut &left : plan.leftOut) {
                if (left.why != Omission::Ignored)
                    m_log->addLine(Tr::tr("Left out %1 (%2).").arg(left.path, wordsFor(left.why)));
            }
            for (const QString &sentence : sent.skipped)
                m_log->addLine(sentence);
            return note([this](SandboxRecord &record) {
                record.uploaded = true;
                record.project = m_plan.request.project;
            });
        });
    }

    /// Limits the network, sees that the limit holds, and takes the snapshot.
    Result<> closeUp()
    {
        const NetworkPolicy &wanted = m_plan.spec.network;
        if (m_plan.opensForSetup) {
            report({Stage::LimitingNetwork});
            if (const Result<SandboxRecord> limited = setSandboxNetwork(m_record.id, wanted, m_stop); !limited)
                return failure(limited.error());
        }
        if (wanted.mode != NetworkPolicy::Mode::Open) {
            const Result<SandboxStatus> status = m_plan.provider->status(m_record.id, m_stop);
            if (!status)
                return failure(status.error());
            if (status->network.value_or(wanted).mode == NetworkPolicy::Mode::Open)
                return failure(Error::Denied, Tr::tr("%1 left the sandbox's network open.").arg(m_record.provider));
            if (Result<> closed = m_plan.provider->confirmClosed(m_record.id, m_stop); !closed)
                return closed;
        }
        if (!m_plan.makesSnapshot)
            return {};
        report({Stage::Snapshotting});
        return snapshotSandbox(m_record.id, m_plan.request.snapshot, m_stop, true);
    }

    Error leaveStarting(const Error &timeout) const
    {
        disclaimSandbox(m_record.id);
        return {timeout.kind, timeout.message + ' ' + Tr::tr("Trying again waits for this same sandbox.")};
    }

    /// Deletes the sandbox, even after a stop, and keeps its log.
    Error abandon(const Error &cause)
    {
        QStringList lines{cause.message};
        const QString kept = sandboxDataFolder() + "/logs/" + m_record.id + ".log";
        if (m_stage == Stage::SettingUp && cause.kind != Error::Cancelled &&
            makePrivateFolder(sandboxDataFolder() + "/logs") && QFile::copy(setupLogFile(m_record.id), kept)) {
            lines << Tr::tr("The whole log is in %1").arg(kept);
        }
        const Result<> removed =
            m_plan.provider->remove(m_record.id, {}).and_then([this] { return eraseRecord(m_record.id); });
        if (!removed) {
            if (removed.error().kind == Error::Conflict) // it cannot be deleted yet, so it is left to a sweep
                std::ignore = note([](SandboxRecord &record) { record.expires = QDateTime::currentDateTimeUtc(); });
            disclaimSandbox(m_record.id);
            lines << Tr::tr("The sandbox %1 may be left running. %2").arg(m_record.id, removed.error().message);
        } else if (m_record.stage != SandboxRecord::Stage::Starting) {
            lines << Tr::tr("The sandbox has been deleted.");
        }
        return {cause.kind == Error::Invalid ? Error::Io : cause.kind, maskSecrets(lines.join('\n'))};
    }

    SandboxPlan m_plan;
    SandboxProgressSink m_progress;
    std::stop_token m_stop;
    QDeadlineTimer m_deadline;
    SandboxRecord m_record;
    Stage m_stage = Stage::Starting;
    std::unique_ptr<SetupLog> m_log;
};

} // namespace

Result<SandboxRecord> provideSandbox(SandboxRequest request, const SandboxProgressSink &progress,
                                     const std::stop_token &stop)
{
    return planSandbox(std::move(request), stop).and_then([&](SandboxPlan plan) {
        const bool attaches = plan.attaches();
        Provisioning provisioning(std::move(plan), progress, stop);
        return attaches ? provisioning.attach() : provisioning.create();
    });
}

} // namespace gatehouse
