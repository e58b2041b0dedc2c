#include "models/Tr.h"
#include "services/base/Folders.h"
#include "services/config/PrivateFile.h"
#include "services/sandbox/RecordStore.h"
#include "services/sandbox/cloud/CloudProvider.h"
#include "services/sandbox/providers/PipedProcess.h"
#include "services/text/ShellQuoting.h"

#include <QDir>

// The parts of CloudProvider that ask no service.

namespace gatehouse {

CloudProvider::CloudProvider(const QString &name, const Config &config, CloudTraits traits)
    : SandboxProvider({.name = name}),
      m_account(*cloudAccountOf(name)),
      m_traits(std::move(traits)),
      m_settings(config.sandboxes.providers.value(name)),
      m_proxy{config.proxy, config.noProxy}
{
}

QMap<Capability, QString> CloudProvider::missing() const
{
    const QString noLimit = Tr::tr("%1 does not let every resource limit be chosen.");
    const QString noNetwork = Tr::tr("%1 cannot limit the network of one sandbox.");
    const QString elsewhere = Tr::tr("It runs at %1, and sees nothing of this computer.");
    const QMap<Capability, QString> reasons{
        {Capability::Image, Tr::tr("%1 takes no image here.")},
        {Capability::Host, elsewhere},
        {Capability::Toolchains, elsewhere},
        {Capability::Snapshots, Tr::tr("%1 has no snapshots.")},
        {Capability::CpuLimit, noLimit},
        {Capability::MemoryLimit, noLimit},
        {Capability::ProcessLimit, noLimit},
        {Capability::Expiry, Tr::tr("%1 stops an idle sandbox. Gatehouse deletes an expired one when it next starts.")},
        {Capability::Extend, Tr::tr("%1 fixes the TTL when it creates a sandbox.")},
        {Capability::NetworkOff, noNetwork},
        {Capability::NetworkAllowlist, noNetwork},
        {Capability::NetworkSwitch, Tr::tr("%1 cannot change the network of a sandbox.")},
        {Capability::Shell, Tr::tr("%1 has no interactive shell.")},
    };
    QMap<Capability, QString> lacking;
    for (const Capability capability :
         m_traits.lacks + QList{Capability::Host, Capability::Toolchains, Capability::ProcessLimit, Capability::Shell})
        lacking.insert(capability, reasons.value(capability).arg(m_account.title));
    return lacking;
}

Result<> CloudProvider::checkHosts(const NetworkPolicy &network) const
{
    const QStringList withPorts = network.hosts.filter(":");
    if (withPorts.isEmpty())
        return {};
    return failure(Error::Invalid, Tr::tr("%1 allows whole hosts, and no single port. Leave the port out of %2.")
                                       .arg(m_account.title, withPorts.first()));
}

Result<> CloudProvider::checkTtl(qint64 ttlSeconds) const
{
    if (m_traits.longestTtl == 0 || ttlSeconds <= m_traits.longestTtl)
        return {};
    return failure(Error::Invalid, Tr::tr("A sandbox at %1 lasts %2 h at most. Choose a shorter TTL.")
                                       .arg(m_account.title)
                                       .arg(m_traits.longestTtl / 3600));
}

Result<CloudCredentials> CloudProvider::credentials(const std::stop_token &stop, bool afresh)
{
    if (const std::scoped_lock lock(m_mutex); m_credentials && !afresh)
        return *m_credentials;
    return loadCredentials(m_account, m_settings, stop).map([this](const CloudCredentials &loaded) {
        const std::scoped_lock lock(m_mutex);
        m_credentials = loaded;
        return loaded;
    });
}

QString CloudProvider::parameter(std::string_view name, const QString &fallback) const
{
    return textOf(parseJson(m_settings.parameters), name, fallback);
}

SandboxStatus CloudProvider::statusFor(const QString &state, const QStringList &words, const QString &reason) const
{
    using State = SandboxStatus::State;
    SandboxStatus status{.state = State::Starting};
    for (qsizetype index = 0; const State meant : {State::Ready, State::Stopped, State::Failed, State::Gone}) {
        if (words.value(index++).split(' ', Qt::SkipEmptyParts).contains(state))
            status.state = meant;
    }
    if (status.state != State::Ready)
        status.detail = Tr::tr("%1 says: %2").arg(m_account.title, asQuote(QString(state + ' ' + reason).toUtf8()));
    return status;
}

SandboxStatus CloudProvider::statusOf(const RemoteSandbox &sandbox, const QString &id) const
{
    SandboxStatus status = sandbox.status;
    status.id = id;
    // A home folder holds the image's own files and every tool's cache, which a review would take for new work.
    if (m_settings.workingFolder.startsWith('/'))
        status.folder = QDir::cleanPath(m_settings.workingFolder);
    else if (!sandbox.ownId.isEmpty() && status.folder != "/workspace" && status.folder != "/vercel/sandbox")
        status.folder = QDir::cleanPath(status.folder + "/workspace");
    return status;
}

void CloudProvider::forgetReadiness(const QString &id)
{
    const std::scoped_lock lock(m_mutex);
    m_ready.remove(id);
}

QString CloudProvider::noteFile(const QString &name) const
{
    return sandboxDataFolder() + "/cloud/" + m_account.name + '/' + urlPart(name) + ".note";
}

std::optional<QString> CloudProvider::readNote(const QString &name) const
{
    QFile file(noteFile(name));
    return file.open(QIODevice::ReadOnly) ? std::optional(QString::fromUtf8(file.readAll())) : std::nullopt;
}

Result<> CloudProvider::writeNote(const QString &name, const QString &text) const
{
    return makePrivateFolder(QFileInfo(noteFile(name)).path()).and_then([&] {
        return writeSettingsFile(noteFile(name), text.toUtf8());
    });
}

void CloudProvider::eraseNote(const QString &name) const
{
    QFile::remove(noteFile(name));
}

void CloudProvider::authorize(HttpRequest &request, const CloudCredentials &credentials) const
{
    request.headers["Authorization"] = "Bearer " + credentials.values.first().toLatin1();
}

Result<> CloudProvider::wake(CloudCall &call, const RemoteSandbox &sandbox)
{
    return SandboxProvider::resume(sandbox.handle,
                                   call.stopToken()); // NOLINT(bugprone-parent-virtual-call): its refusal
}

Result<> CloudProvider::prolong(CloudCall & /*call*/, const RemoteSandbox & /*sandbox*/, qint64 /*ttlSeconds*/)
{
    return failure(Error::Invalid, missing().value(Capability::Extend));
}

Result<> CloudProvider::applyNetwork(CloudCall & /*call*/, const RemoteSandbox & /*sandbox*/,
                                     const NetworkPolicy & /*network*/)
{
    return failure(Error::Invalid, missing().value(Capability::NetworkSwitch));
}

Result<CloudPage<RemoteSnapshot>> CloudProvider::snapshotPage(CloudCall & /*call*/, const QString & /*cursor*/)
{
    return CloudPage<RemoteSnapshot>();
}

Result<QString> CloudProvider::takeSnapshot(CloudCall & /*call*/, const RemoteSandbox & /*sandbox*/,
                                            const QString & /*name*/)
{
    return failure(Error::Invalid, missing().value(Capability::Snapshots));
}

Result<> CloudProvider::dropSnapshot(CloudCall & /*call*/, const RemoteSnapshot & /*snapshot*/)
{
    return failure(Error::Invalid, missing().value(Capability::Snapshots));
}

QString inPosixShell(const QString &script)
{
    return "sh -c " + shellQuoted(script);
}

NetworkPolicy networkOf(bool isClosed, const QStringList &allowedHosts)
{
    if (!isClosed || allowedHosts.contains("*") || allowedHosts.contains("0.0.0.0/0"))
        return {NetworkPolicy::Mode::Open};
    return {allowedHosts.isEmpty() ? NetworkPolicy::Mode::Off : NetworkPolicy::Mode::Allowlist, allowedHosts};
}

} // namespace gatehouse
