#pragma once

#include "services/base/Json.h"
#include "services/config/Config.h"
#include "services/sandbox/providers/SandboxProvider.h"

#include <mutex>

namespace gatehouse {

struct SandboxProviderSettings;

/// A sandbox is a pod and its NetworkPolicy, made and entered with the user's `kubectl`.
class KubernetesProvider : public SandboxProvider {
public:
    explicit KubernetesProvider(const SandboxProviderSettings &settings);

    ProviderInfo describe(const std::stop_token &stop) override;
    Result<SandboxStatus> create(const SandboxSpec &spec, const std::stop_token &stop) override;
    Result<SandboxStatus> status(const QString &id, const std::stop_token &stop) override;
    Result<QList<SandboxStatus>> list(const std::stop_token &stop) override;
    Result<> remove(const QString &id, const std::stop_token &stop) override;
    Result<int> run(const QString &id, const SandboxCommand &command, const std::stop_token &stop) override;
    Result<> extend(const QString &id, qint64 ttlSeconds, const std::stop_token &stop) override;
    Result<> setNetwork(const QString &id, const NetworkPolicy &network, const std::stop_token &stop) override;
    Result<> confirmClosed(const QString &id, const std::stop_token &stop) override;
    Result<SandboxShell> shell(const QString &id, const std::stop_token &stop) override;

private:
    struct Objects {
        Json pod;
        Json policy;
    };

    ProviderInfo abilities() const;
    /// For the cluster that the sandbox was made in, or for the configured one.
    Result<QStringList> kubectl(const QString &id, const QStringList &arguments) const;
    Result<QByteArray> ask(const QString &id, const QStringList &arguments, const std::stop_token &stop,
                           const Json &input = {}) const;
    Result<> pinCluster(const QString &id, const std::stop_token &stop) const;
    Result<> checkSameCluster(const QString &id, const std::stop_token &stop) const;
    Result<> replacePolicy(const QString &id, bool isOpen, const std::stop_token &stop) const;
    Result<> checkOtherPolicies(const QString &id, const std::stop_token &stop) const;
    /// By name.
    Result<QMap<QString, Objects>> query(const QString &id, const QStringList &arguments,
                                         const std::stop_token &stop) const;
    Result<Objects> objectsOf(const QString &id, const std::stop_token &stop) const;
    Result<QString> folderOf(const QString &id, const std::stop_token &stop);

    Json m_parameters;
    std::mutex m_mutex;
    QMap<QString, QString> m_folders; ///< By ID, to spare each command a second call of kubectl.
};

} // namespace gatehouse
