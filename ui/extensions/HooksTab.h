#pragma once

#include "services/hooks/HookFile.h"
#include "services/hooks/HookRuns.h"
#include "ui/widgets/Controls.h"
#include "ui/widgets/SlowJob.h"

class QVBoxLayout;

namespace gatehouse {

class Project;
class RowTable;

/// The project's and the user's hooks, and what they did lately.
class HooksTab : public QWidget {
    Q_OBJECT

public:
    explicit HooksTab(const Project &project);

protected:
    void showEvent(QShowEvent *event) override;

private:
    struct Found {
        QList<HookFile> files;
        QList<HookRun> runs;
    };

    void reload();
    void present(const Found &found);
    void showFiles(const QList<HookFile> &files);
    void showRuns(const QList<HookRun> &runs);

    const Project &m_project;
    controls::StateView *m_empty;
    QWidget *m_content = nullptr;
    QVBoxLayout *m_cards;
    Label *m_noRuns;
    RowTable *m_runs;
    QStringList m_shownFiles; ///< The cards stay, and with them the focus, unless this changes.
    SlowJob m_loading;
};

} // namespace gatehouse
