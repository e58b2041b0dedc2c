#include "ui/extensions/ExtensionsPage.h"

#include "ui/extensions/AgentTabs.h"
#include "ui/extensions/HooksTab.h"
#include "ui/extensions/McpTab.h"
#include "ui/widgets/Layouts.h"
#include "ui/widgets/TabBar.h"
#include "ui/window/Project.h"

#include <QStackedWidget>
#include <QVBoxLayout>

namespace gatehouse {

ExtensionsPage::ExtensionsPage(Project &project)
    : WindowPage("extensionsPage"),
      m_titles(new controls::TabBar("extensionTabs", tr("Kinds of extension"), {})),
      m_tabs(new QStackedWidget)
{
    addHeaderAction(m_titles);
    flushColumn(this)->addWidget(m_tabs, 1);
    setFocusProxy(m_titles);
    connect(m_titles, &QTabBar::currentChanged, m_tabs, &QStackedWidget::setCurrentIndex);
    addTab(CommandId::Mcp, tr("MCP servers"), new McpTab(project));
    addTab(CommandId::Skills, tr("Skills"), createSkillsTab(project));
    addTab(CommandId::Agents, tr("Agents"), createAgentsTab(project));
    addTab(CommandId::Hooks, tr("Hooks"), new HooksTab(project));
}

void ExtensionsPage::showTab(CommandId command)
{
    if (const qsizetype index = m_commands.indexOf(command); index >= 0)
        m_titles->setCurrentIndex(static_cast<int>(index));
}

void ExtensionsPage::addTab(CommandId command, const QString &title, QWidget *tab)
{
    m_commands.append(command);
    m_tabs->addWidget(tab);
    m_titles->addTab(title);
}

} // namespace gatehouse
