#pragma once

#include "ui/browser/Place.h"
#include "ui/widgets/Controls.h"
#include "ui/widgets/SlowJob.h"

namespace gatehouse {

/// Runs the user's own commands in a sandbox, one at a time, and shows their output.
class CommandBox : public QWidget {
    Q_OBJECT

public:
    CommandBox(Place &place, const QString &sandboxId);

    /// Greys it out, unless the reason is empty.
    void forbidTerminal(const QString &reason);

private:
    void runOrStop();
    void finish(const Result<CommandResult> &result);
    void openTerminal(const QString &sandboxId);

    Place &m_place;
    QString m_history;
    QLineEdit *m_command;
    Button *m_run;
    Button *m_terminal;
    controls::LogView *m_output;
    SlowJob m_job;
};

} // namespace gatehouse
