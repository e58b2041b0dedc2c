#pragma once

#include "services/sandbox/providers/CarriedShell.h"
#include "services/sandbox/providers/SandboxShelf.h"

namespace gatehouse {

struct SandboxProviderSettings;

/// A sandbox is a folder on another computer, where commands have all the rights of the account.
/// `HOST:/FOLDER` is the ID of a folder that is there already, and that is never deleted.
class SshProvider : public SandboxProvider {
public:
    explicit SshProvider(const SandboxProviderSettings &settings);

    ProviderInfo describe(const std::stop_token &stop) override;
    Result<SandboxStatus> create(const SandboxSpec &spec, const std::stop_token &stop) override;
    Result<SandboxStatus> status(const QString &id, const std::stop_token &stop) override;
    Result<QList<SandboxStatus>> list(const std::stop_token &stop) override;
    Result<> remove(const QString &id, const std::stop_token &stop) override;
    Result<int> run(const QString &id, const SandboxCommand &command, const std::stop_token &stop) override;
    Result<SandboxShell> shell(const QString &id, const std::stop_token &stop) override;

private:
    struct Place {
        QString host;
        QString folder;
    };

    Result<Place> placeOf(const QString &id) const;
    Result<Place> claimPlace(const SandboxSpec &spec, const std::stop_token &stop) const;
    Result<QStringList> sshCommand(const QString &host, bool forPerson) const;
    Result<int> runAt(const Place &place, const Error &lost, const SandboxCommand &command,
                      const std::stop_token &stop) const;
    /// Runs a short script in the account's home, with the place's folder as `$folder`, and gives what it prints.
    Result<QString> ask(const Place &place, const QString &script, const std::stop_token &stop) const;

    SandboxShelf m_shelf{"ssh"};
    QString m_host;
    QString m_configFile;
    QString m_parentFolder;
};

} // namespace gatehouse
