#pragma once

#include "services/sandbox/providers/CarriedShell.h"
#include "services/sandbox/providers/PipedProcess.h"
#include "services/sandbox/providers/SandboxShelf.h"

#include <nlohmann/json_fwd.hpp>

#include <mutex>

namespace gatehouse {

struct SandboxProviderSettings;

/// A sandbox is a container of `podman` or `docker`, whose command lines are nearly the same.
class ContainerProvider : public SandboxProvider {
public:
    ContainerProvider(const QString &engine, const SandboxProviderSettings &settings);

    ProviderInfo describe(const std::stop_token &stop) override;
    Result<SandboxStatus> create(const SandboxSpec &spec, const std::stop_token &stop) override;
    Result<SandboxStatus> status(const QString &id, const std::stop_token &stop) override;
    Result<QList<SandboxStatus>> list(const std::stop_token &stop) override;
    Result<> remove(const QString &id, const std::stop_token &stop) override;
    Result<int> run(const QString &id, const SandboxCommand &command, const std::stop_token &stop) override;
    Result<> resume(const QString &id, const std::stop_token &stop) override;
    Result<> setNetwork(const QString &id, const NetworkPolicy &network, const std::stop_token &stop) override;
    Result<> snapshot(const QString &id, const QString &name, const std::stop_token &stop) override;
    Result<QStringList> snapshots(const std::stop_token &stop) override;
    Result<> removeSnapshot(const QString &name, const std::stop_token &stop) override;
    Result<SandboxShell> shell(const QString &id, const std::stop_token &stop) override;

private:
    bool isPodman() const { return origin().name == "podman"; }
    Result<QStringList> engineCommand(const QStringList &arguments) const;
    /// What the engine prints, if it succeeds.
    Result<QByteArray> ask(const QStringList &arguments, const std::stop_token &stop,
                           QDeadlineTimer deadline = QDeadlineTimer::Forever) const;
    Result<> tell(const QStringList &arguments, const std::stop_token &stop) const;
    /// What the engine says of itself.
    Result<nlohmann::json> askEngine(const std::stop_token &stop) const;
    ProviderInfo abilities(const Result<nlohmann::json> &engine) const;
    Result<> checkSameEngine(const QString &id, const std::stop_token &stop) const;

    /// Null if there is no such container.
    Result<nlohmann::json> inspect(const QString &id, const std::stop_token &stop) const;
    /// Lost unless it exists.
    Result<SandboxStatus> find(const QString &id, const std::stop_token &stop);
    Result<QString> folderOf(const QString &id, const std::stop_token &stop);
    QStringList creationArguments(const SandboxSpec &spec) const;
    Result<> make(const SandboxSpec &spec, const std::stop_token &stop);

    SandboxShelf m_shelf; ///< Each record has the engine that made the container as its host.
    QString m_image;
    std::mutex m_mutex;
    QMap<QString, QString> m_folders; ///< By ID, to spare each command a second call of the engine.
};

} // namespace gatehouse
