#pragma once

#include "services/sandbox/SandboxRequest.h"
#include "ui/widgets/Controls.h"
#include "ui/widgets/FormDialog.h"
#include "ui/widgets/SlowJob.h"

class QCheckBox;

namespace gatehouse {

class SandboxForm;
class SetupReview;

namespace controls {
class TabBar;
}

/// Creates a sandbox, or attaches to the one that the request names. It shows what will be uploaded and run first, and
/// the log meanwhile.
class NewSandboxDialog : public FormDialog {
    Q_OBJECT

public:
    NewSandboxDialog(const SandboxRequest &request, QWidget &parent);

    /// Goes ahead by itself, unless there is a setup script to review.
    void startWhenReady();
    /// Stops the work first, which deletes what it has made.
    void reject() override;

signals:
    void provided(const gatehouse::SandboxRecord &record);

private:
    QWidget *createPreview();
    void addFields();
    void previewUpload();
    void reviewSetup();
    void submit();
    void provide(const SandboxRequest &request);
    void showProgress(const SandboxProgress &progress);
    void refresh();

    SandboxRequest m_request;
    bool m_startsItself = false;
    SandboxForm *m_form;
    QLineEdit *m_setupPath;
    QCheckBox *m_upload;
    controls::TabBar *m_tabs;
    controls::LogView *m_uploadList;
    SetupReview *m_setup;
    controls::LogView *m_log;
    Label *m_stage;
    controls::Meter *m_meter;
    SlowJob m_planning;
    SlowJob m_providing;
};

} // namespace gatehouse
