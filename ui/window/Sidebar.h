#pragma once

#include "ui/composer/Commands.h"
#include "ui/widgets/Panel.h"

class QMenu;

namespace gatehouse {

class Label;
class Project;
class SidebarButton;
class ThreadListView;

/// The project, its threads, and the ways to start something else.
class Sidebar : public Panel {
    Q_OBJECT

public:
    explicit Sidebar(Project &project);

    ThreadListView &threadList() { return *m_threads; }

signals:
    void commandRequested(gatehouse::CommandId command, const QString &argument);
    void folderRequested(const QString &folder);

private:
    QWidget *createTop();
    SidebarButton *createButton(const QString &name, CommandId id, const QString &label);
    SidebarButton *createThemeButton();
    void fillProjectMenu(QMenu &menu);
    void refresh();

    Project &m_project;
    SidebarButton *m_projectButton;
    ThreadListView *m_threads;
    Label *m_note;
};

} // namespace gatehouse
