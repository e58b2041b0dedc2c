#pragma once

#include "services/config/Config.h"
#include "services/sandbox/cloud/CloudCall.h"
#include "services/sandbox/providers/SandboxProvider.h"

#include <mutex>

namespace gatehouse {

/// Holds our ID for the sandbox. What lacks it is never deleted.
inline constexpr auto CloudOwnerLabel = "gatehouse-sandbox";
/// Holds NetworkPolicy::toText(), where the service does not report a policy and cannot change it.
inline constexpr auto CloudNetworkLabel = "gatehouse-network";

/// A sandbox as a cloud service describes it.
struct RemoteSandbox {
    QString handle; ///< The service's name for it. Empty if there is no such sandbox.
    QString ownId;  ///< Empty unless Gatehouse made it.
    /// Its folder is the one in which the service starts commands. Its ID is left to CloudProvider.
    SandboxStatus status;
    QString address; ///< Where commands go.
    QString token;   ///< What they need besides the account's credentials.
};

template <typename Item>
struct CloudPage {
    QList<Item> items;
    QString next; ///< Empty after the last.
};

struct RemoteSnapshot {
    QString name;
    QString handle;
};

/// What differs between services, and is known without asking them.
struct CloudTraits {
    QList<Capability> lacks; ///< Besides what no cloud sandbox has.
    QString image;           ///< The usual one. Empty for the service's own choice.
    SandboxLimits limits;
    qint64 usualTtl = 0;   ///< If its smallest plan allows less than a day.
    qint64 longestTtl = 0; ///< Zero if there may be none.
    QString stagingFolder = "/tmp/";
    bool hasUniqueSnapshotNames = false;
};

/// All that the cloud services have in common. A subclass only translates each step into its service's requests.
class CloudProvider : public SandboxProvider {
public:
    CloudProvider(const QString &name, const Config &config, CloudTraits traits);

    ProviderInfo describe(const std::stop_token &stop) override;
    Result<SandboxStatus> create(const SandboxSpec &spec, const std::stop_token &stop) override;
    Result<SandboxStatus> status(const QString &id, const std::stop_token &stop) override;
    Result<QList<SandboxStatus>> list(const std::stop_token &stop) override;
    Result<> remove(const QString &id, const std::stop_token &stop) override;
    Result<int> run(const QString &id, const SandboxCommand &command, const std::stop_token &stop) override;
    Result<> resume(const QString &id, const std::stop_token &stop) override;
    Result<> extend(const QString &id, qint64 ttlSeconds, const std::stop_token &stop) override;
    Result<> setNetwork(const QString &id, const NetworkPolicy &network, const std::stop_token &stop) override;
    Result<> snapshot(const QString &id, const QString &name, const std::stop_token &stop) override;
    Result<QStringList> snapshots(const std::stop_token &stop) override;
    Result<> removeSnapshot(const QString &name, const std::stop_token &stop) override;

protected:
    /// By default, the first credential as a bearer token.
    virtual void authorize(HttpRequest &request, const CloudCredentials &credentials) const;
    /// What decides, besides the address and the region, which sandboxes a request sees. It is stored, so no secret.
    virtual QString scope(const CloudCredentials & /*credentials*/) const { return {}; }
    /// The request that creates must be CloudRequest::isOnce. `spec.snapshot` is a handle. Gives the sandbox's.
    virtual Result<QString> make(CloudCall &call, const SandboxSpec &spec) = 0;
    virtual Result<RemoteSandbox> fetch(CloudCall &call, const QString &handle) = 0;
    virtual Result<CloudPage<RemoteSandbox>> sandboxPage(CloudCall &call, const QString &cursor) = 0;
    virtual Result<> destroy(CloudCall &call, const RemoteSandbox &sandbox) = 0;
    /// See SpoolChannel for these two.
    virtual Result<QByteArray> execute(CloudCall &call, const RemoteSandbox &sandbox, const QString &script) = 0;
    virtual Result<> put(CloudCall &call, const RemoteSandbox &sandbox, const QString &path,
                         const QByteArray &bytes) = 0;

    // Each of these is reached only where the service has the capability, or the state.

    virtual Result<> wake(CloudCall &call, const RemoteSandbox &sandbox);
    virtual Result<> prolong(CloudCall &call, const RemoteSandbox &sandbox, qint64 ttlSeconds);
    virtual Result<> applyNetwork(CloudCall &call, const RemoteSandbox &sandbox, const NetworkPolicy &network);
    virtual Result<CloudPage<RemoteSnapshot>> snapshotPage(CloudCall &call, const QString &cursor);
    /// Returns once it can be used, with its handle.
    virtual Result<QString> takeSnapshot(CloudCall &call, const RemoteSandbox &sandbox, const QString &name);
    /// The name is empty if it has passed to a newer snapshot.
    virtual Result<> dropSnapshot(CloudCall &call, const RemoteSnapshot &snapshot);

    const SandboxProviderSettings &settings() const { return m_settings; }
    QString parameter(std::string_view name, const QString &fallback = {}) const;
    /// Looks `state` up among words that spaces part, given for Ready, Stopped, Failed and Gone. Others are Starting.
    SandboxStatus statusFor(const QString &state, const QStringList &words, const QString &reason = {}) const;

    // What the service does not remember for us is noted on this computer. An empty note is still a note.
    std::optional<QString> readNote(const QString &name) const;
    Result<> writeNote(const QString &name, const QString &text) const;
    void eraseNote(const QString &name) const;

private:
    template <typename Work>
    std::invoke_result_t<Work, CloudCall &> withCall(const std::stop_token &stop, Work work);
    Result<> withSandbox(const QString &id, Capability needed, const std::stop_token &stop,
                         const std::function<Result<>(CloudCall &, const RemoteSandbox &)> &work);
    template <typename Work>
    std::invoke_result_t<Work, const RemoteSandbox &> reach(CloudCall &call, const QString &id, Work work);

    Result<CloudCredentials> credentials(const std::stop_token &stop, bool afresh);
    QMap<Capability, QString> missing() const;
    Result<> checkHosts(const NetworkPolicy &network) const;
    Result<> checkTtl(qint64 ttlSeconds) const;
    Result<SandboxSpec> resolved(CloudCall &call, SandboxSpec spec);
    Result<QString> makeOnce(CloudCall &call, const SandboxSpec &spec);
    Result<RemoteSandbox> find(CloudCall &call, const QString &id);
    Result<RemoteSandbox> findPatiently(CloudCall &call, const QString &id);
    Result<RemoteSandbox> findLiving(CloudCall &call, const QString &id);
    Result<RemoteSandbox> findReady(CloudCall &call, const QString &id);
    Result<QList<RemoteSandbox>> ownSandboxes(CloudCall &call);
    Result<QList<RemoteSnapshot>> snapshotsNamed(CloudCall &call, const QString &name);
    SandboxStatus statusOf(const RemoteSandbox &sandbox, const QString &id) const;
    void forgetReadiness(const QString &id);
    QString noteFile(const QString &name) const;
    QString placeOf(const CloudCall &call) const;
    bool mayYetAppear(const QString &id) const;
    void eraseNotesOf(const QString &id) const;

    const CloudAccount &m_account;
    CloudTraits m_traits;
    SandboxProviderSettings m_settings;
    ProxySettings m_proxy;
    std::mutex m_mutex;
    std::optional<CloudCredentials> m_credentials;
    QMap<QString, RemoteSandbox> m_ready; ///< By ID, to spare each command a request.
};

/// For a service whose shell may be any.
QString inPosixShell(const QString &script);
/// What a service's report of its policy amounts to.
NetworkPolicy networkOf(bool isClosed, const QStringList &allowedHosts);

// One file each.
std::shared_ptr<SandboxProvider> agentCoreProvider(const Config &config);
std::shared_ptr<SandboxProvider> daytonaProvider(const Config &config);
std::shared_ptr<SandboxProvider> langSmithProvider(const Config &config);
std::shared_ptr<SandboxProvider> modalProvider(const Config &config);
std::shared_ptr<SandboxProvider> runloopProvider(const Config &config);
std::shared_ptr<SandboxProvider> vercelProvider(const Config &config);

} // namespace gatehouse
