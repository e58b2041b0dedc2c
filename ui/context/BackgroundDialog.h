#pragma once

#include "ui/widgets/Controls.h"
#include "ui/widgets/FormDialog.h"

#include <QTimer>

#include <memory>

namespace gatehouse {

class BackgroundCommands;
struct BackgroundState;

/// Since when it has been running, or how it ended.
QString describeForUser(const BackgroundState &state);

/// The thread's background commands, running or ended, and the latest output of the chosen one.
class BackgroundDialog : public FormDialog {
    Q_OBJECT

public:
    /// Opens on the command `id`, or else on the latest.
    BackgroundDialog(std::shared_ptr<BackgroundCommands> commands, int id, QWidget &parent);

private:
    [[nodiscard]] int chosen() const;
    void refresh();
    void showAll();

    std::shared_ptr<BackgroundCommands> m_commands;
    QComboBox *m_choice;
    Label *m_state;
    controls::LogView *m_log;
    Button *m_stop;
    QTimer m_watch;
};

} // namespace gatehouse
