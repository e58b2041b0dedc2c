#pragma once

#include "services/config/Config.h"
#include "services/sandbox/providers/ProgramCall.h"

namespace gatehouse {

/// A provider that is a program of the user's. Each call starts it afresh, so it keeps no state and cannot hang others.
class ProgramProvider : public SandboxProvider {
public:
    /// `settings.command` is not empty.
    ProgramProvider(const QString &name, ProviderOrigin::Kind kind, SandboxProviderSettings settings);

    ProviderInfo describe(const std::stop_token &stop) override;
    Result<SandboxStatus> create(const SandboxSpec &spec, const std::stop_token &stop) override;
    Result<SandboxStatus> status(const QString &id, const std::stop_token &stop) override;
    Result<QList<SandboxStatus>> list(const std::stop_token &stop) override;
    Result<> remove(const QString &id, const std::stop_token &stop) override;
    Result<int> run(const QString &id, const SandboxCommand &command, const std::stop_token &stop) override;
    Result<> upload(const QString &id, const QString &path, const ByteSource &content,
                    const std::stop_token &stop) override;
    Result<> download(const QString &id, const QString &path, const ByteSink &content,
                      const std::stop_token &stop) override;
    Result<> resume(const QString &id, const std::stop_token &stop) override;
    Result<> extend(const QString &id, qint64 ttlSeconds, const std::stop_token &stop) override;
    Result<> setNetwork(const QString &id, const NetworkPolicy &network, const std::stop_token &stop) override;
    Result<QList<RefusedHost>> refusedHosts(const QString &id, const std::stop_token &stop) override;
    Result<> snapshot(const QString &id, const QString &name, const std::stop_token &stop) override;
    Result<QStringList> snapshots(const std::stop_token &stop) override;
    Result<> removeSnapshot(const QString &name, const std::stop_token &stop) override;
    Result<SandboxShell> shell(const QString &id, const std::stop_token &stop) override;

private:
    Result<Json> begin(ProgramCall &call) const;
    /// Fails with the reason if the program does not claim the capability, or config.toml switches it off.
    Result<ProviderInfo> beginIfAble(ProgramCall &call, Capability needed) const;
    ProviderInfo infoFrom(const Result<Json> &introduction) const;
    Result<SandboxStatus> statusFrom(const Json &object, const QString &id) const;
    Result<Json> ask(const char *method, const Json &parameters, const std::stop_token &stop,
                     ProgramCall::Streams streams = {}) const;
    Result<> tell(const char *method, const Json &parameters, const std::stop_token &stop,
                  ProgramCall::Streams streams = {}) const;
    /// Null if the program has no such method.
    Result<Json> askIfKnown(const char *method, const Json &parameters, const std::stop_token &stop) const;

    SandboxProviderSettings m_settings;
};

} // namespace gatehouse
