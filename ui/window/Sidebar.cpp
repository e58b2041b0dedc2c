#include "ui/window/Sidebar.h"

#include "ui/theme/Icons.h"
#include "ui/widgets/Controls.h"
#include "ui/widgets/Label.h"
#include "ui/widgets/Layouts.h"
#include "ui/window/Pages.h"
#include "ui/window/Project.h"
#include "ui/window/SidebarButton.h"
#include "ui/window/ThreadListView.h"

#include <QBoxLayout>
#include <QGuiApplication>
#include <QMenu>

namespace gatehouse {

namespace {

constexpr int SidebarWidth = 248;
constexpr qsizetype MostRecentInMenu = 10;

/// The menu is filled anew each time that it opens.
template <typename Fill>
void attachMenu(SidebarButton &button, const QString &label, Fill fill)
{
    auto *menu = new QMenu(&button);
    menu->setObjectName(button.objectName() + QLatin1String("Menu"));
    menu->setAccessibleName(label);
    menu->setMinimumWidth(SidebarWidth - (2 * Space::Item) - 1);
    QObject::connect(menu, &QMenu::aboutToShow, menu, [menu, fill] {
        menu->clear();
        fill(*menu);
    });
    button.setMenu(menu);
}

} // namespace

Sidebar::Sidebar(Project &project)
    : Panel(&Theme::side, QGuiApplication::isRightToLeft() ? Qt::LeftEdge : Qt::RightEdge),
      m_project(project),
      m_projectButton(new SidebarButton(QStringLiteral("project"), QStringLiteral("folder"), {})),
      m_threads(new ThreadListView(project.threads())),
      m_note(controls::paragraph("threadListNote", {}, FontRole::Note))
{
    setObjectName(QStringLiteral("sidebar"));
    setFixedWidth(SidebarWidth);
    m_note->setContentsMargins(Space::Item + 2, Space::Group, Space::Item, 0);

    QVBoxLayout *body = flushColumn();
    body->setContentsMargins(Space::Item, Space::Item, Space::Item, Space::Item);
    body->addWidget(createButton(QStringLiteral("newThread"), CommandId::NewThread, tr("New thread")));
    body->addWidget(createButton(QStringLiteral("search"), CommandId::Search, tr("Search")));
    body->addWidget(m_note);
    body->addWidget(m_threads, 1);
    body->addSpacing(Space::Item);
    body->addWidget(createButton(QStringLiteral("setup"), CommandId::Setup, tr("Models")));
    for (const PageEntry &page : windowPages()) {
        m_pageButtons.insert(page.command, createButton(page.name, page.command, page.title));
        body->addWidget(m_pageButtons.value(page.command));
    }
    QVBoxLayout *column = flushColumn(this);
    column->addWidget(createTop());
    column->addLayout(body, 1);

    connect(&project, &Project::changed, this, &Sidebar::refresh);
    connect(&project.threads(), &ThreadListModel::modelReset, this, &Sidebar::refresh);
    refresh();
}

void Sidebar::markPage(std::optional<CommandId> page)
{
    for (const auto &[command, button] : m_pageButtons.asKeyValueRange())
        button->setCurrent(command == page);
}

void Sidebar::setPageCount(CommandId page, int count)
{
    if (SidebarButton *button = m_pageButtons.value(page))
        button->setCount(count);
}

QWidget *Sidebar::createTop()
{
    m_projectButton->setFont(gatehouse::font(FontRole::Strong));
    m_projectButton->setIcon(icon(QStringLiteral("folder")));
    attachMenu(*m_projectButton, tr("Projects"), [this](QMenu &menu) { fillProjectMenu(menu); });
    auto *top = new Panel(&Theme::side, Qt::BottomEdge);
    top->setFixedHeight(Size::Header);
    QVBoxLayout *column = flushColumn(top);
    column->setContentsMargins(Space::Item, 0, Space::Item, 0);
    column->addWidget(m_projectButton);
    return top;
}

SidebarButton *Sidebar::createButton(const QString &name, CommandId id, const QString &label)
{
    const WindowCommand &command = windowCommand(id);
    auto *button = new SidebarButton(name, command.icon, label, command.keyHint());
    connect(button, &SidebarButton::clicked, this, [this, id] { emit commandRequested(id, {}); });
    return button;
}

void Sidebar::fillProjectMenu(QMenu &menu)
{
    QStringList folders = QStringList{m_project.folder()} + m_project.recentFolders().mid(0, MostRecentInMenu);
    folders.removeDuplicates();
    for (const QString &folder : std::as_const(folders)) {
        QString label = menu.fontMetrics().elidedText(abbreviatedPath(folder), Qt::ElideLeft, 2 * SidebarWidth);
        label.replace(u'&', QLatin1String("&&")).replace(u'\t', u' ');
        QAction *action = menu.addAction(icon(QStringLiteral("folder")),
                                         label + u'\t' + describeState(m_project.threads().stateOfFolder(folder)), this,
                                         [this, folder] { emit folderRequested(folder); });
        action->setCheckable(true);
        action->setChecked(folder == m_project.folder());
    }
    menu.addSeparator();
    menu.addAction(icon(QStringLiteral("plus")),
                   tr("Open a folder…") + u'\t' + windowCommand(CommandId::OpenFolder).keyHint(), this,
                   [this] { emit commandRequested(CommandId::OpenFolder, {}); });
}

void Sidebar::refresh()
{
    m_projectButton->setLabel(folderName(m_project.folder()));
    m_projectButton->setAccessibleName(tr("Project: %1").arg(folderName(m_project.folder())));
    m_projectButton->setToolTip(plainToolTip(abbreviatedPath(m_project.folder())));
    if (m_project.isLoading())
        m_note->setText(tr("Loading threads…"));
    else if (m_project.fault())
        m_note->setText(tr("The threads cannot be read."));
    else
        m_note->setText(tr("No threads yet. Your first message starts one."));
    m_note->setVisible(m_project.threads().rows().isEmpty());
}

} // namespace gatehouse
