#pragma once

#include "ui/composer/Commands.h"
#include "ui/widgets/WindowPage.h"

class QStackedWidget;
class QTabBar;

namespace gatehouse {

class Project;

/// What the user and the project bring to the agent, a tab for each kind. A tab reads its files in showEvent().
class ExtensionsPage : public WindowPage {
    Q_OBJECT

public:
    explicit ExtensionsPage(Project &project);

    static bool hasTabFor(CommandId command)
    {
        return command == CommandId::Mcp || command == CommandId::Skills || command == CommandId::Hooks;
    }
    /// Shows the tab that belongs to that command, if one does.
    void showTab(CommandId command);

private:
    void addTab(CommandId command, const QString &title, QWidget *tab);

    QTabBar *m_titles;
    QStackedWidget *m_tabs;
    QList<CommandId> m_commands;
};

} // namespace gatehouse
