#pragma once

#include "ui/sandbox/SandboxView.h"
#include "ui/widgets/RowTable.h"
#include "ui/widgets/WindowPage.h"

#include <QTimer>

namespace gatehouse {

class Project;

/// The manager: every sandbox in a table, and the chosen one below it.
class SandboxesPage : public WindowPage {
    Q_OBJECT

public:
    SandboxesPage(SandboxHub &hub, Project &project);

signals:
    void threadRequested(const gatehouse::SandboxRecord &record);

protected:
    void showEvent(QShowEvent *event) override;
    void hideEvent(QHideEvent *event) override;

private:
    [[nodiscard]] RowTable::Row rowOf(const SandboxRecord &record) const;
    [[nodiscard]] RowTable::Cell stateOf(const SandboxRecord &record) const;
    /// Why its files cannot be shown, if they cannot.
    [[nodiscard]] QString troubleWith(const SandboxRecord &record) const;
    void refresh();
    void showCurrent();
    void createSandbox();
    void select(const SandboxRecord &record);

    SandboxHub &m_hub;
    Project &m_project;
    RowTable *m_table;
    QStackedWidget *m_below;
    controls::StateView *m_state;
    QTimer m_clock;
};

} // namespace gatehouse
