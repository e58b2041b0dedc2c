#pragma once

#include "services/sandbox/providers/AllowlistProxy.h"
#include "services/sandbox/providers/SandboxProvider.h"
#include "services/sandbox/providers/SandboxShelf.h"

namespace gatehouse {

struct Config;

/// A sandbox is three folders, and each command a fresh bubblewrap around them. So nothing runs between commands.
class LocalProvider : public SandboxProvider {
public:
    explicit LocalProvider(const Config &config, AddressRule mayReach = isBeyondThisNetwork);

    ProviderInfo describe(const std::stop_token &stop) override;
    Result<SandboxStatus> create(const SandboxSpec &spec, const std::stop_token &stop) override;
    Result<SandboxStatus> status(const QString &id, const std::stop_token &stop) override;
    Result<QList<SandboxStatus>> list(const std::stop_token &stop) override;
    Result<> remove(const QString &id, const std::stop_token &stop) override;
    Result<int> run(const QString &id, const SandboxCommand &command, const std::stop_token &stop) override;
    Result<> setNetwork(const QString &id, const NetworkPolicy &network, const std::stop_token &stop) override;
    Result<QList<RefusedHost>> refusedHosts(const QString &id, const std::stop_token &stop) override;
    Result<> snapshot(const QString &id, const QString &name, const std::stop_token &stop) override;
    Result<QStringList> snapshots(const std::stop_token &stop) override;
    Result<> removeSnapshot(const QString &name, const std::stop_token &stop) override;
    Result<SandboxShell> shell(const QString &id, const std::stop_token &stop) override;

private:
    Result<ShelvedSandbox> find(const QString &id) const;
    QString snapshotFolder(const QString &name) const;
    Result<> furnish(const SandboxSpec &spec, const std::stop_token &stop) const;
    Result<SandboxShell> enter(const QString &id, const QStringList &command, bool withNetwork) const;
    ProxyRules proxyRules(const QString &id) const;

    SandboxShelf m_shelf{"local"};
    QStringList m_toolchains;
    ProxySettings m_upstream;
    AddressRule m_mayReach;
    std::atomic<bool> m_hasWorked = false; ///< Trying bubblewrap out takes as long as a command.
};

} // namespace gatehouse
