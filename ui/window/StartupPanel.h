#pragma once

#include "services/workspace/Workspace.h"
#include "ui/widgets/Controls.h"
#include "ui/widgets/SlowJob.h"

namespace gatehouse {

/// Runs `--startup-cmd`, and shows its output above the composer until it is closed.
class StartupPanel : public Panel {
    Q_OBJECT

public:
    StartupPanel(const QString &command, const QString &folder);

    [[nodiscard]] bool isRunning() const { return m_job.isRunning(); }

signals:
    /// However it ended.
    void finished();

private:
    void showOutput(const QString &text);
    void finish(const Result<CommandResult> &ran);

    Label *m_state;
    Button *m_button;
    controls::LogView *m_output;
    SlowJob m_job;
};

} // namespace gatehouse
