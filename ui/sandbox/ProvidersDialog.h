#pragma once

#include "services/sandbox/cloud/CloudAccount.h"
#include "services/sandbox/providers/SandboxProvider.h"
#include "ui/widgets/FormDialog.h"
#include "ui/widgets/SlowJob.h"

#include <QHash>

class QFormLayout;
class QLineEdit;
class QListWidget;

namespace gatehouse {

class Button;
class Label;

/// Each provider: where it comes from, whether it works here, what it cannot do, and its credentials.
class ProvidersDialog : public FormDialog {
    Q_OBJECT

public:
    explicit ProvidersDialog(QWidget &parent);

protected:
    void keyPressEvent(QKeyEvent *event) override;

private:
    /// What was found out about one provider.
    struct Findings {
        ProviderInfo info;
        CredentialSource source;
    };

    QWidget *createDetails();
    void load();
    void examine(const QString &name);
    void showChosen();
    void showFindings();
    QString chosen() const;
    /// Runs `work` for the chosen provider, and shows the sentence that it gives.
    void perform(const std::function<Result<QString>(const std::stop_token &)> &work);
    void saveAndTest();

    QListWidget *m_list;
    Label *m_state;
    Label *m_problem;
    Label *m_lacks;
    Label *m_source;
    Label *m_outcome;
    QFormLayout *m_fields;
    QList<QLineEdit *> m_values;
    Button *m_test;
    Button *m_forget;
    QHash<QString, Findings> m_findings;
    std::map<QString, SlowJob> m_examinations;
    SlowJob m_job;
};

void showProviders(QWidget &parent);

} // namespace gatehouse
