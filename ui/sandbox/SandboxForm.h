#pragma once

#include "models/sandbox/ProviderInfo.h"
#include "services/sandbox/SandboxRequest.h"
#include "ui/widgets/Controls.h"
#include "ui/widgets/SlowJob.h"

namespace gatehouse {

class NetworkField;

/// The provider of a new sandbox, and what that provider lets the user choose. The rest is greyed out, with the reason.
class SandboxForm : public QWidget {
    Q_OBJECT

public:
    /// What `asked` has set is kept over a provider's defaults.
    explicit SandboxForm(SandboxRequest asked);

    /// False until the provider has been tried out, and if it cannot be used.
    [[nodiscard]] bool isReady() const { return m_info && m_info->problem.isEmpty(); }
    [[nodiscard]] QString problem() const { return m_info ? m_info->problem : QString(); }
    [[nodiscard]] Result<SandboxRequest> request() const;
    /// For fields that follow these.
    QFormLayout &fields() { return *m_fields; }

signals:
    void readinessChanged();
    /// By the user, in place of the one that the form began with.
    void providerChosen();

private:
    QWidget *createLimits();
    void describeProvider();
    void adopt(const ProviderInfo &info, const QStringList &snapshots);

    SandboxRequest m_asked;
    std::optional<ProviderInfo> m_info;
    QFormLayout *m_fields;
    QComboBox *m_provider;
    Label *m_summary;
    QComboBox *m_source;
    QComboBox *m_snapshot;
    NetworkField *m_network;
    QLineEdit *m_cpus = nullptr;
    QLineEdit *m_memory = nullptr;
    QLineEdit *m_processes = nullptr;
    QLineEdit *m_ttl;
    QLineEdit *m_toolchains;
    Button *m_addToolchain;
    SlowJob m_describing;
};

/// Fills it with the names of the providers, and makes `preferred` or else the default one current. `then` follows.
void fillWithProviders(QComboBox &box, const QString &preferred, std::function<void()> then);

} // namespace gatehouse
