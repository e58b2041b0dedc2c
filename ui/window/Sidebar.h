#pragma once

#include "ui/composer/Commands.h"
#include "ui/widgets/Panel.h"

#include <QMap>

#include <optional>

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
    /// Marks the row of the page that this command opens, or none.
    void markPage(std::optional<CommandId> page);
    void setPageCount(CommandId page, int count);

signals:
    void commandRequested(gatehouse::CommandId command, const QString &argument);
    void folderRequested(const QString &folder);

private:
    QWidget *createTop();
    SidebarButton *createButton(const QString &name, CommandId id, const QString &label);
    void fillProjectMenu(QMenu &menu);
    void refresh();

    Project &m_project;
    SidebarButton *m_projectButton;
    ThreadListView *m_threads;
    Label *m_note;
    QMap<CommandId, SidebarButton *> m_pageButtons;
};

} // namespace gatehouse
